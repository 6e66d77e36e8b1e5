#include "window/review/chapter_rows.h"

#include "author/brush.h"
#include "games/game_editor.h"
#include "review/level_contents.h"

namespace sw {

void describeChapter(PropertyList& properties, Chapter& chapter) {
    properties.heading({QObject::tr("Chapter")});
    properties.text({QObject::tr("Name")}, chapter.name);
    properties.flag(
        {QObject::tr("Side track"), QObject::tr("Such as the dailies: it stands apart from the main line")},
        chapter.isSideTrack);
}

void describeCurve(PropertyList& properties, TargetCurve& curve, bool hasALength) {
    const auto describeEnd = [&](const QString& label, const QString& which, int& difficulty) {
        if (double rate = 1 - difficulty / 100.0;
            properties.percent({label, QObject::tr("The win rate of %1").arg(which)}, rate)) {
            difficulty = 100 - qRound(100 * rate);
        }
    };
    describeEnd(QObject::tr("From"), QObject::tr("the first level"), curve.from);
    describeEnd(QObject::tr("To"), QObject::tr("the hardest levels at the end"), curve.to);
    if (hasALength)
        properties.count({QObject::tr("Over levels"),
                          QObject::tr("It gets there within this many levels, however many the chapter has")},
                         curve.levels, 1, kMaxPackLevels);
    if (curve.shape != TargetCurve::Shape::Sawtooth) return;
    properties.count({QObject::tr("Levels in a tooth")}, curve.period, 2, kMaxPackLevels);
    properties.count(
        {QObject::tr("Drop"), QObject::tr("The points by which it gets easier after each tooth")}, curve.drop,
        0, 100);
}

void describeMechanics(PropertyList& properties, ChapterRecipe& recipe, std::size_t game) {
    properties.heading({QObject::tr("Mechanics, from the chapter's level")});
    for (const Property* property : recipeMechanics()) {
        if (!suits(toolFor(property->key), emptyLevel(game))) continue;
        const std::string key(property->key);
        int from = recipe.mechanicsFrom.contains(key) ? recipe.mechanicsFrom.at(key) : 0;
        if (properties.count({QString::fromUtf8(mechanicNameOf(property->key))}, from, 0, kMaxPackLevels,
                             QObject::tr("Never")))
            from > 0 ? void(recipe.mechanicsFrom[key] = from) : void(recipe.mechanicsFrom.erase(key));
    }
    properties.flag(
        {QObject::tr("Teach each"), QObject::tr("It comes in on an easy level, with no other mechanic")},
        recipe.teaches);
}

void describeRecipe(PropertyList& properties, ChapterRecipe& recipe, std::size_t game) {
    properties.heading({QObject::tr("Recipe")});
    if (contentsOf(gameEditors()[game]->newLevel()).capacity > 0) {
        bool changes = properties.count({QObject::tr("Capacity"), QObject::tr("Of the usual container")},
                                        recipe.capacity, 0, kMaxCapacity, QObject::tr("Any"));
        if (int taller = recipe.capacity > 0 ? std::max(0, recipe.mostCapacity - recipe.capacity) : 0;
            properties.count({QObject::tr("Taller by up to"),
                              QObject::tr("Every fourth level then has taller containers")},
                             taller, 0, recipe.capacity > 0 ? kMaxCapacity - recipe.capacity : 0,
                             QObject::tr("Nothing"))) {
            recipe.mostCapacity = recipe.capacity + taller;
            changes = true;
        }
        if (changes && (recipe.capacity == 0 || recipe.mostCapacity <= recipe.capacity))
            recipe.mostCapacity = 0;
    }
    if (properties.count({QObject::tr("Least colors")}, recipe.leastColors, 0, kMaxColors,
                         QObject::tr("Any")) &&
        recipe.mostColors > 0)
        recipe.mostColors = std::max(recipe.mostColors, recipe.leastColors);
    if (properties.count({QObject::tr("Most colors")}, recipe.mostColors, 0, kMaxColors,
                         QObject::tr("Any")) &&
        recipe.mostColors > 0)
        recipe.leastColors = std::min(recipe.mostColors, recipe.leastColors);
    properties.count({QObject::tr("Hard every"), QObject::tr("Its target is 15 points harder")},
                     recipe.hardEvery, 0, kMaxPackLevels, QObject::tr("Never"));
    properties.count({QObject::tr("Super Hard every"), QObject::tr("Its target is 30 points harder")},
                     recipe.superHardEvery, 0, kMaxPackLevels, QObject::tr("Never"));
}

}  // namespace sw

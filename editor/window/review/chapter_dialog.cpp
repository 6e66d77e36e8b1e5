#include <QHBoxLayout>

#include "author/brush.h"
#include "support/paint/look.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

enum class Takes { Nothing, Chosen, FromCurrent };

void describeMechanics(PropertyList& properties, ChapterRecipe& recipe, std::size_t& game) {
    properties.heading({QObject::tr("Mechanics, from the chapter's level")});
    properties.choice({QObject::tr("Of")}, game, {QObject::tr("Sort levels"), QObject::tr("Hex levels")});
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

void describeRecipe(PropertyList& properties, ChapterRecipe& recipe) {
    properties.heading({QObject::tr("Recipe")});
    properties.count({QObject::tr("Capacity"), QObject::tr("Of every container")}, recipe.capacity, 0,
                     kMaxCapacity, QObject::tr("Any"));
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

void moveInto(PackManifest& manifest, int chapter, Takes takes, const PackContext& pack) {
    const std::vector<int> chosen = pack.selection();
    for (Chapter& each : manifest.chapters) each.levels.clear();
    for (const int level : pack.allLevels()) {
        const int now = pack.slotOf(level).chapter;
        const bool isTaken = takes == Takes::Chosen
                                 ? std::ranges::binary_search(chosen, level)
                                 : takes == Takes::FromCurrent && level >= pack.current() &&
                                       now == pack.slotOf(*pack.current()).chapter;
        manifest.chapters[isTaken ? chapter : now].levels.insert(manifest.levels[level]);
    }
}

void editChapter(QWidget& parent, ReviewContext& context, bool isNew) {
    const PackContext& pack = context.pack();
    PackManifest manifest = pack.pack().manifest();
    const int shown = context.chapterIndex();
    Chapter chapter = isNew
                          ? Chapter{QObject::tr("Chapter %1").arg(manifest.chapters.size() + 1).toStdString()}
                          : manifest.chapters[shown];
    Takes takes = Takes::Nothing;
    bool goes = false;
    std::size_t game = context.currentRow() ? context.currentRow()->summary->game : 0;
    FormDialog dialog(parent, isNew ? QObject::tr("New Chapter") : QObject::tr("Chapter"),
                      isNew ? QObject::tr("Add") : QObject::tr("Apply"));
    auto* own = new PropertyEditor([&](PropertyList& properties) {
        properties.heading({QObject::tr("Chapter")});
        properties.text({QObject::tr("Name")}, chapter.name);
        properties.flag({QObject::tr("Side track"),
                         QObject::tr("Such as the dailies: it stands apart from the main line")},
                        chapter.isSideTrack);
        if (pack.current())
            properties.choice(
                {QObject::tr("Move into it"),
                 QObject::tr("To cut the pack at level 21, open that level and choose those from it on")},
                takes,
                {QObject::tr("No more levels"),
                 QObject::tr("The %1").arg(
                     look::counted(std::ssize(pack.selection()), look::Unit::ChosenLevel)),
                 QObject::tr("Those from level %1 on").arg(pack.slotOf(*pack.current()).number)});
        if (!isNew && manifest.chapters.size() > 1)
            properties.flag({QObject::tr("Remove it"), QObject::tr("Its levels join the chapter before")},
                            goes);
        describeRecipe(properties, chapter.recipe);
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(18);
    row->addWidget(own, 1, Qt::AlignTop);
    row->addWidget(new PropertyEditor([&](PropertyList& properties) {
                       describeMechanics(properties, chapter.recipe, game);
                   }),
                   1, Qt::AlignTop);
    both->setMinimumWidth(600);
    dialog.addPart(both);
    dialog.addNote(QObject::tr("Fill the Gaps follows the recipe, and the review flags what does not."));
    if (dialog.exec() != QDialog::Accepted) return;

    if (isNew && manifest.chapters.front().name.empty())
        manifest.chapters.front().name = QObject::tr("Chapter %1").arg(1).toStdString();
    (isNew ? manifest.chapters.emplace_back() : manifest.chapters[shown]) = chapter;
    int index = isNew ? static_cast<int>(manifest.chapters.size()) - 1 : shown;
    moveInto(manifest, index, takes, pack);
    if (isNew && takes == Takes::FromCurrent) {
        const auto next = manifest.chapters.begin() + pack.slotOf(*pack.current()).chapter + 1;
        std::rotate(next, manifest.chapters.end() - 1, manifest.chapters.end());
    }
    if (goes) manifest.chapters.erase(manifest.chapters.begin() + index);
    pack.pack().edit(isNew  ? QObject::tr("Add a chapter")
                     : goes ? QObject::tr("Remove a chapter")
                            : QObject::tr("Change a chapter"),
                     std::move(manifest));
    const std::vector<Chapter>& chapters = pack.pack().manifest().chapters;
    index = static_cast<int>(std::ranges::find(chapters, chapter.name, &Chapter::name) - chapters.begin());
    if (!goes && index != context.chapterIndex()) context.showChapter(index);
}

}  // namespace

void askAboutChapter(QWidget& parent, ReviewContext& context) {
    editChapter(parent, context, false);
}

void askForNewChapter(QWidget& parent, ReviewContext& context) {
    editChapter(parent, context, true);
}

}  // namespace sw

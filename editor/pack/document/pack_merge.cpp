#include "pack/document/pack_merge.h"

#include <algorithm>

#include "base/figure_set.h"
#include "pack/document/outline_merge.h"

namespace sw {
namespace {

/// Field by field where both sides have one, and else as a whole.
template <class Value, class Merge>
std::optional<Value> mergeOptional(const QString& subject, const Versions<std::optional<Value>>& versions,
                                   Referee& referee, Merge merge) {
    if (versions.agreed() || !versions.mine || !versions.theirs) return referee.pick(subject, versions);
    return merge(versions.each([](const std::optional<Value>& value) { return value.value_or(Value()); }));
}

// Each of these takes the fields that it knows. What is left is merged as one value, so a field that is
// added later is never dropped.

StarRule mergeStars(Versions<StarRule> rules, Referee& referee) {
    const auto three = rules.take(&StarRule::three);
    const auto two = rules.take(&StarRule::two);
    StarRule merged = referee.pick(QObject::tr("the rule for stars"), rules);
    merged.three = referee.pick(QObject::tr("the moves for three stars, in times the best"), three);
    merged.two = referee.pick(QObject::tr("the moves for two stars, in times the best"), two);
    return merged;
}

Economy mergeEconomy(Versions<Economy> economies, Referee& referee) {
    std::vector<std::pair<int Economy::*, int>> counts;
    for (const auto& [field, subject] :
         {std::pair(&Economy::freeHints, QObject::tr("the number of free hints")),
          {&Economy::freeUndos, QObject::tr("the number of free undos")},
          {&Economy::hintsPerAd, QObject::tr("the hints that an ad buys")},
          {&Economy::undosPerAd, QObject::tr("the undos that an ad buys")},
          {&Economy::adsPerAttempt, QObject::tr("the most ads in an attempt")},
          {&Economy::interstitialEvery, QObject::tr("the attempts between interstitials")}})
        counts.emplace_back(field, referee.pick(subject, economies.take(field)));
    const auto boosters = economies.take(&Economy::boosters);
    Economy merged = referee.pick(QObject::tr("hints and ads"), economies);
    merged.boosters =
        boosters.base ? mergeSets(boosters) : referee.pick(QObject::tr("the boosters"), boosters);
    for (const auto& [field, count] : counts) merged.*field = count;
    return merged;
}

ExportSettings mergeExport(Versions<ExportSettings> settings, Referee& referee) {
    const auto folder = settings.take(&ExportSettings::folder);
    const auto onSave = settings.take(&ExportSettings::runsOnSave);
    ExportSettings merged = referee.pick(QObject::tr("the export's format or profile"), settings);
    merged.folder = referee.pick(QObject::tr("the export's folder"), folder);
    merged.runsOnSave = referee.pick(QObject::tr("whether every save exports"), onSave);
    return merged;
}

TargetCurve mergeCurve(const QString& subject, const Versions<TargetCurve>& whole, Referee& referee) {
    Versions<TargetCurve> curves = whole;
    const auto levels = curves.take(&TargetCurve::levels);
    const auto points = curves.take(&TargetCurve::points);
    const auto from = curves.take(&TargetCurve::from);
    const auto to = curves.take(&TargetCurve::to);
    const auto eachPoint = entriesOf(points);
    // Half of one person's curve and half of the other's is nobody's, so any conflict is about all of it.
    const bool isAgreed = curves.agreed() && from.agreed() && to.agreed() &&
                          std::ranges::all_of(eachPoint, [](const auto& at) { return at.second.agreed(); });
    if (!isAgreed) return whole.of(referee.winnerOf({subject}));
    TargetCurve merged = *curves.agreed();
    merged.from = *from.agreed();
    merged.to = *to.agreed();
    merged.points = referee.pickEach(subject, points);
    // A curve that gives no length has that of its side's list.
    merged.levels = levels.agreed() ? *levels.agreed() : std::max(levels.mine, levels.theirs);
    const bool isBlank = merged.shape == TargetCurve::Shape::Drawn && merged.points.empty();
    return isBlank ? whole.of(referee.winnerOf({subject})) : merged;
}

ChapterRecipe mergeRecipe(const QString& subject, Versions<ChapterRecipe> recipes, Referee& referee) {
    std::vector<std::pair<int ChapterRecipe::*, int>> counts;
    for (const auto field : {&ChapterRecipe::capacity, &ChapterRecipe::mostCapacity,
                             &ChapterRecipe::hardEvery, &ChapterRecipe::superHardEvery}) {
        const Versions<int> count = recipes.take(field);
        counts.emplace_back(field, count.agreed() ? *count.agreed() : count.of(referee.winnerOf({subject})));
    }
    const auto mechanics = recipes.take(&ChapterRecipe::mechanicsFrom);
    ChapterRecipe merged = referee.pick(subject, recipes);
    merged.mechanicsFrom = referee.pickEach(subject, mechanics);
    for (const auto& [field, count] : counts) merged.*field = count;
    return merged;
}

Chapter mergeChapter(Versions<Chapter> chapters, Referee& referee) {
    const auto name = chapters.take(&Chapter::name);
    const auto curves = chapters.take(&Chapter::curve);
    const auto recipes = chapters.take(&Chapter::recipe);
    const QString whose = name.mine.empty() ? QObject::tr("the pack")
                                            : QObject::tr("“%1”").arg(QString::fromStdString(name.mine));
    Chapter merged = referee.pick(QObject::tr("the settings of %1").arg(whose), chapters);
    merged.name = referee.pick(QObject::tr("the name of the chapter %1").arg(whose), name);
    const QString curve = QObject::tr("the difficulty curve of %1").arg(whose);
    merged.curve = mergeOptional(curve, curves, referee,
                                 [&](const auto& both) { return mergeCurve(curve, both, referee); });
    merged.recipe = mergeRecipe(QObject::tr("the recipe of %1").arg(whose), recipes, referee);
    return merged;
}

/// Mine in their order, then their new ones. `settle` gets an item that both changed, or one changed and the
/// other removed.
template <class Item, class Key, class Settle>
std::vector<Item> mergeRecords(const Versions<std::vector<Item>>& lists, Key keyOf, Settle settle) {
    if (lists.agreed()) return *lists.agreed();
    auto entries = entriesOf(lists.each([&](const std::vector<Item>& list) {
        std::map<decltype(keyOf(list.front())), Item> items;
        for (const Item& item : list) items.emplace(keyOf(item), item);
        return items;
    }));
    std::vector<Item> merged;
    for (const Side side : {Side::Mine, Side::Theirs}) {
        for (const Item& item : lists.of(side)) {
            const auto entry = entries.extract(keyOf(item));
            if (!entry) continue;
            const auto* agreed = entry.mapped().agreed();
            if (!agreed || *agreed) merged.push_back(agreed ? **agreed : settle(entry.mapped()));
        }
    }
    return merged;
}

/// Both sides' copies come from one phone, so the later one holds, and nobody need be asked.
Tester mergeTester(const Versions<std::optional<Tester>>& copies) {
    Versions<Tester> testers = copies.each([](const auto& copy) { return copy.value_or(Tester()); });
    const Side later =
        !copies.mine || testers.theirs.revision > testers.mine.revision ? Side::Theirs : Side::Mine;
    const auto games = testers.take(&Tester::games);
    const auto notes = testers.take(&Tester::notes);
    const auto latest = [&](const auto& item) {
        return item.of(later) ? *item.of(later) : item.mine ? *item.mine : *item.theirs;
    };
    Tester merged = testers.of(later);
    merged.games = mergeRecords(games, [](const TesterGame& game) { return game.seed; }, latest);
    merged.notes = mergeRecords(
        notes, [](const TesterNote& note) { return std::pair(note.level.file, note.level.fingerprint); },
        latest);
    return merged;
}

}  // namespace

PackManifest mergePacks(Versions<PackManifest> packs, const Referee::Ask& ask, const LevelNamer& nameOf) {
    Referee referee(ask);
    const PackManifest known = mergeOutlines(packs, referee, nameOf, [&](const Versions<Chapter>& chapters) {
        return mergeChapter(chapters, referee);
    });
    std::vector<std::function<void(PackManifest&)>> setters;
    const auto set = [&](auto field, const auto& value) {
        packs.take(field);
        setters.emplace_back([field, value](PackManifest& pack) { pack.*field = value; });
    };
    const auto pick = [&](auto field, const QString& subject) {
        set(field, referee.pick(subject, packs.take(field)));
    };
    using Pack = PackManifest;
    set(&Pack::levels, known.levels);
    set(&Pack::variants, known.variants);
    set(&Pack::deleted, known.deleted);
    set(&Pack::chapters, known.chapters);
    pick(&Pack::name, QObject::tr("the pack's name"));
    pick(&Pack::theme, QObject::tr("which theme the pack has"));
    pick(&Pack::hint, QObject::tr("the kind of hint"));
    pick(&Pack::calibration, QObject::tr("the calibration to your players"));
    set(&Pack::stars, mergeStars(packs.take(&Pack::stars), referee));
    set(&Pack::economy, mergeOptional(QObject::tr("hints and ads"), packs.take(&Pack::economy), referee,
                                      [&](const auto& both) { return mergeEconomy(both, referee); }));
    set(&Pack::exporting, mergeExport(packs.take(&Pack::exporting), referee));
    pick(&Pack::counting, QObject::tr("how players' figures are counted"));
    // A set that one side has read anew, and the other has changed or forgotten, stays.
    set(&Pack::imports,
        FigureSets(mergeRecords(
            packs.take(&Pack::imports).each([](const FigureSets& each) { return each.all(); }),
            [](const FigureSet& each) { return each.name; },
            [](const Versions<std::optional<FigureSet>>& copies) {
                return copies.mine ? *copies.mine : *copies.theirs;
            })));
    set(&Pack::testers, Testers(mergeRecords(
                            packs.take(&Pack::testers).each([](const Testers& each) { return each.all(); }),
                            [](const Tester& tester) { return tester.id; }, mergeTester)));
    set(&Pack::extra, referee.pickEach(QObject::tr("your own keys in pack.json"), packs.take(&Pack::extra)));
    PackManifest merged = referee.pick(QObject::tr("the pack's other settings"), packs);
    for (const auto& setter : setters) setter(merged);
    return merged;
}

}  // namespace sw

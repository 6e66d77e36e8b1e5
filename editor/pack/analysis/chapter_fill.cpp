#include "pack/analysis/chapter_fill.h"

#include <numeric>

#include "author/brush.h"
#include "author/chapter_plan.h"

namespace sw {
namespace {

constexpr int kUsualCapacity = 4;

std::vector<int> ownLevelsOf(const PackToFill& pack, int chapter) {
    return levelsIn(outlineOf(pack.manifest), chapter);
}

std::vector<LevelContents> contentsAt(const PackToFill& pack, const std::vector<int>& levels,
                                      std::size_t game) {
    std::vector<LevelContents> contents(levels.size());
    std::ranges::transform(levels, contents.begin(), [&](int level) {
        return pack.summaries[level]->game == game ? pack.summaries[level]->contents : LevelContents();
    });
    return contents;
}

/// The first of those that have the commonest rules.
std::shared_ptr<const Level> typicalOf(const PackToFill& pack, std::vector<int> levels, std::size_t game) {
    constexpr std::size_t kLatest = 20;
    std::erase_if(levels, [&](int level) { return pack.summaries[level]->game != game; });
    std::vector<std::shared_ptr<const Level>> read;
    for (const int index : std::span(levels).last(std::min(levels.size(), kLatest))) {
        if (auto level = pack.levelAt(index)) read.push_back(std::move(level));
    }
    const auto rulesOf = [](const std::shared_ptr<const Level>& level) {
        return std::visit([](const auto& kind) { return RuleSet(kind.rules); }, *level);
    };
    const auto sharers = [&](const auto& level) { return std::ranges::count(read, rulesOf(level), rulesOf); };
    return read.empty() ? nullptr : std::ranges::max(read, {}, sharers);
}

/// The theme's colors, those that the pack uses most first. A game that is exported to may know no others.
Palette paletteFor(const PackToFill& pack) {
    constexpr int kFewestOfAGame = 5;
    std::map<std::string, int> uses;
    for (const auto& summary : pack.summaries) {
        for (const std::string& color : summary->colors) ++uses[color];
    }
    std::vector<ThemeColor> colors = pack.theme->colors;
    std::ranges::stable_sort(colors, std::greater(),
                             [&](const ThemeColor& color) { return uses[color.name]; });
    Palette palette;
    for (const ThemeColor& color : colors) {
        if (uses[color.name] > 0 || pack.manifest.exporting.profile.empty() ||
            palette.size() < kFewestOfAGame)
            palette.intern(color.name);
    }
    return palette;
}

/// From where the levels so far begin, and further the longer the chapter is.
Range<int> usualColorsFor(const std::vector<LevelContents>& known, const Level& like, int levels) {
    constexpr double kLevelsToGrow = 30;
    constexpr int kLeastGrowth = 2;
    const Range<int> usual = std::visit([](const auto& kind) { return usualChapterOf(kind).colors; }, like);
    int fewest = kMaxColors;
    for (const LevelContents& level : known)
        fewest = level.colors > 0 ? std::min(fewest, level.colors) : fewest;
    const int least =
        fewest == kMaxColors ? usual.least : std::clamp(fewest, usual.least, usual.most - kLeastGrowth - 1);
    return {least, least + static_cast<int>(
                               std::ceil((usual.most - least) * std::min(1.0, levels / kLevelsToGrow)))};
}

std::vector<int> placesFor(const FillOrder& order, const Chapter& chapter, int present,
                           const std::vector<double>& targets) {
    std::vector<int> places(order.count);
    std::iota(places.begin(), places.end(), present);
    if (!order.gapsIn) return places;
    // Gaps before a level that teaches would push it off its place.
    std::vector<bool> fixed = order.gapsIn->pinned;
    for (int place = 0; place < std::ssize(fixed); ++place)
        fixed[place] = fixed[place] || tagAt(chapter.recipe, place) == Tag::Teaching;
    return gapsToFill(order.gapsIn->difficulties, fixed, targets);
}

int firstNumberOf(const PackManifest& manifest, int chapter) {
    const auto rank = [&](int index) { return std::pair(manifest.chapters[index].isSideTrack, index); };
    return 1 + static_cast<int>(std::ranges::count_if(outlineOf(manifest), [&](const Slot& slot) {
               return !slot.parent && rank(slot.chapter) < rank(chapter);
           }));
}

/// Fills what the recipe leaves open, and says what colors all levels may have.
Brief completeRecipe(ChapterRecipe& recipe, const PackToFill& pack, const FillOrder& order,
                     const std::vector<LevelContents>& own) {
    const std::vector<LevelContents> all =
        contentsAt(pack, pack.levelsOfGame(order.like.index()), order.like.index());
    Brief common{.palette = paletteFor(pack), .hasExtras = order.hasExtras, .dealsAnew = order.dealsAnew};
    const int least = std::max(2, recipe.leastColors > 0 && recipe.mostColors > 0
                                      ? std::min(recipe.leastColors, recipe.mostColors)
                                      : recipe.leastColors);
    common.colorRange = {least,
                         std::max(least, recipe.mostColors > 0 ? recipe.mostColors : common.palette.size())};
    const Palette more = generatedPalette(kMaxColors);
    for (const std::string& name : more.names()) {
        if (common.palette.size() < common.colorRange.most) common.palette.intern(name);
    }
    const bool hasOwn = std::ranges::any_of(own, [](const LevelContents& each) { return each.colors > 0; });
    const Range<int> usual = usualColorsFor(hasOwn ? own : all, order.like, static_cast<int>(own.size()));
    const int most = recipe.mostColors > 0
                         ? common.colorRange.most
                         : std::clamp(std::max(usual.most, least + 1), least, common.colorRange.most);
    recipe = completedBy(recipe, own);
    recipe.leastColors = recipe.leastColors > 0 ? least : std::max(2, std::min(usual.least, most - 1));
    recipe.mostColors = most;
    if (recipe.capacity == 0) recipe.capacity = completedBy({}, all).capacity;
    if (recipe.capacity == 0) recipe.capacity = kUsualCapacity;
    if (recipe.mostCapacity > 0) recipe.capacity = std::min(recipe.capacity, recipe.mostCapacity);
    return common;
}

}  // namespace

std::vector<int> PackToFill::levelsOfGame(std::size_t game) const {
    std::vector<int> levels;
    for (int level = 0; level < std::ssize(summaries); ++level) {
        if (summaries[level]->error.isEmpty() && summaries[level]->game == game &&
            !manifest.variants.contains(manifest.levels[level]))
            levels.push_back(level);
    }
    return levels;
}

std::size_t gameOfChapter(const PackToFill& pack, int chapterIndex) {
    const std::vector<int> own = ownLevelsOf(pack, chapterIndex);
    const ChapterRecipe recipe = chapterIndex < std::ssize(pack.manifest.chapters)
                                     ? pack.manifest.chapters[chapterIndex].recipe
                                     : ChapterRecipe();
    std::array<std::array<std::ptrdiff_t, 3>, kKindNames.size()> votes{};
    for (std::size_t game = 0; game < votes.size(); ++game) {
        const std::vector<int> levels = pack.levelsOfGame(game);
        votes.at(game) = {
            std::ranges::count_if(
                recipe.mechanicsFrom,
                [&](const auto& each) { return suits(toolFor(each.first), emptyLevel(game)); }),
            std::ranges::count_if(own, [&](int level) { return std::ranges::binary_search(levels, level); }),
            std::ssize(levels)};
    }
    return std::ranges::max_element(votes) - votes.begin();
}

FillOrder usualFillOrder(const PackToFill& pack, int chapterIndex, std::size_t game, int count) {
    const std::vector<int> own = ownLevelsOf(pack, chapterIndex);
    const std::vector<int> all = pack.levelsOfGame(game);
    FillOrder order{.chapterIndex = chapterIndex,
                    .count = count,
                    .like = emptyLevel(game),
                    .hasExtras = pack.manifest.exporting.profile.empty()};
    if (chapterIndex < std::ssize(pack.manifest.chapters))
        order.chapter = pack.manifest.chapters[chapterIndex];
    std::shared_ptr<const Level> typical = typicalOf(pack, own, game);
    if (!typical) typical = typicalOf(pack, all, game);
    if (typical) order.like = *typical;
    if (!typical)
        std::visit([&](auto& kind) { kind.rules = std::get<decltype(kind.rules)>(kUsualRules.at(game)); },
                   order.like);
    if (!own.empty() || order.chapter.recipe != ChapterRecipe()) return order;

    ChapterRecipe& recipe = order.chapter.recipe;
    const std::vector<LevelContents> contents = contentsAt(pack, all, game);
    recipe.capacity = completedBy({}, contents).capacity;
    Features mechanics;
    for (const LevelContents& level : contents) {
        if (level.capacity > recipe.capacity) recipe.mostCapacity = recipe.capacity + 1;
        for (const std::string_view key : level.mechanics) {
            if (std::ranges::count(mechanics, key) == 0) mechanics.push_back(key);
        }
    }
    spreadMechanics(recipe, mechanics, count);
    return order;
}

FillPlan planFill(const PackToFill& pack, const FillOrder& order, std::uint64_t seed) {
    const std::vector<int> present = ownLevelsOf(pack, order.chapterIndex);
    const int levels = static_cast<int>(present.size()) + order.count;
    Chapter chapter = order.chapter;
    TargetCurve& curve = chapter.curve ? *chapter.curve : chapter.curve.emplace();
    // A curve over one level has no shape yet.
    if (curve.levels <= 1 && curve.shape != TargetCurve::Shape::Drawn) curve.levels = levels;
    FillPlan plan{pack.manifest, order.chapterIndex, chapter.recipe, targetsOf(chapter, levels)};
    std::vector<Chapter>& chapters = plan.manifest.chapters;
    if (order.chapterIndex == std::ssize(chapters)) {
        if (chapters.front().name.empty())
            chapters.front().name = QObject::tr("Chapter %1").arg(1).toStdString();
        chapters.emplace_back();
    }
    chapters[order.chapterIndex] = chapter;
    plan.firstNumber = firstNumberOf(plan.manifest, order.chapterIndex);

    const std::vector<int> places = placesFor(order, chapter, static_cast<int>(present.size()), plan.targets);
    // With the gaps among them, so that a mechanic comes in where it then will.
    std::vector<LevelContents> own = contentsAt(pack, present, order.like.index());
    for (const int place : places) own.insert(own.begin() + place, LevelContents());
    Brief common = completeRecipe(plan.recipe, pack, order, own);
    common.style = Random(seed).below(kMaxPackLevels);
    chapter.recipe = plan.recipe;
    std::vector<std::shared_ptr<const Level>> layouts;
    for (const int index : order.layouts) {
        auto level = pack.levelAt(index);
        if (level && level->index() == order.like.index() && !whyUnplayable(*level))
            layouts.push_back(std::move(level));
    }
    const std::vector<Brief> briefs = planChapter(chapter, order.like, levels, common, std::move(layouts));
    plan.levels = {.like = order.like, .seed = seed};
    for (const auto& summary : pack.summaries) plan.levels.taken << summary->form;
    for (int gap = 0; const int place : places) {
        plan.levels.briefs.emplace_back(briefs[place]).audience =
            audienceAt(plan.manifest, {order.chapterIndex, plan.firstNumber + place});
        const int next = place - gap;
        plan.indices.push_back(
            gap++ + (next < std::ssize(present) ? present[next] : static_cast<int>(pack.summaries.size())));
    }
    return plan;
}

}  // namespace sw

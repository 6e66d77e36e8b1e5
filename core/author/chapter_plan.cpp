#include "author/chapter_plan.h"

#include "author/brush.h"
#include "review/curve.h"
#include "review/level_contents.h"

namespace sw {
namespace {

enum class Beat { Newest, Older, Both, Rest };

/// For the levels since a mechanic came in, which is at 0.
Beat beatAt(int since) {
    using enum Beat;
    constexpr std::array kOpening{Newest, Newest, Newest, Both, Rest};
    constexpr std::array kRound{Older, Both, Older, Rest, Newest, Both, Rest};
    return since < std::ssize(kOpening) ? kOpening.at(since)
                                        : kRound.at((since - kOpening.size()) % kRound.size());
}

/// One that its neighbors do not get, from about as far up the list as the level is into the chapter.
std::size_t layoutAt(int place, double along, std::size_t layouts) {
    const std::size_t stride = std::min<std::size_t>(layouts, Brief::kStyleStride);
    const auto first = static_cast<std::size_t>(std::lround(along * static_cast<double>(layouts - stride)));
    return first + (place + stride - first % stride) % stride;
}

}  // namespace

std::vector<Features> mechanicsByPlace(const ChapterRecipe& recipe, const Level& like, int levels) {
    std::vector<Features> plan(levels);
    // The one that has rested longest comes first.
    Features known;
    std::string_view newest;
    for (int place = 0, since = 0; place < levels; ++place, ++since) {
        Features& used = plan[place];
        for (const Property* property : recipeMechanics()) {
            const auto from = recipe.mechanicsFrom.find(property->key);
            if (from == recipe.mechanicsFrom.end() || from->second != place + 1 ||
                !suits(toolFor(property->key), like))
                continue;
            known.push_back(newest = property->key);
            if (recipe.teaches) used.push_back(newest);
            since = 0;
        }
        if (known.empty() || !used.empty()) continue;
        const std::string_view older = known.front() == newest && known.size() > 1 ? known[1] : known.front();
        const Beat beat = beatAt(since);
        if (beat == Beat::Newest || beat == Beat::Both) used.push_back(newest);
        if (beat == Beat::Older || (beat == Beat::Both && older != newest)) used.push_back(older);
        std::ranges::stable_partition(
            known, [&](std::string_view key) { return std::ranges::count(used, key) == 0; });
    }
    return plan;
}

void spreadMechanics(ChapterRecipe& recipe, const Features& mechanics, int levels) {
    constexpr int kFirst = 4;
    constexpr int kLeastApart = 7;
    constexpr int kLeastUses = 3;
    const int apart =
        std::max(kLeastApart, (levels - kFirst) / std::max(1, static_cast<int>(mechanics.size())));
    recipe.mechanicsFrom.clear();
    for (int from = kFirst; const std::string_view key : mechanics) {
        if (from + kLeastUses <= levels) recipe.mechanicsFrom.emplace(key, from);
        from += apart;
    }
}

std::vector<Brief> planChapter(const Chapter& chapter, const Level& like, int levels, const Brief& common,
                               std::vector<std::shared_ptr<const Level>> layouts) {
    // A shorter chapter ends before its levels are at their longest and fullest.
    constexpr int kLevelsToGrow = 20;
    constexpr int kTallEvery = 4;
    const ChapterRecipe& recipe = chapter.recipe;
    const std::vector<double> targets = targetsOf(chapter, levels);
    const std::vector<Features> mechanics = mechanicsByPlace(recipe, like, levels);
    std::ranges::stable_sort(layouts, {}, [](const auto& layout) { return Board(*layout).places(); });
    std::vector<Brief> briefs(levels, common);
    for (int place = 0; Brief& brief : briefs) {
        const double along = (place + 0.5) / levels;
        brief.place = place;
        // A level that is never won is no level.
        brief.winRate = std::max(0.02, 1 - targets[place] / 100);
        brief.growth = place / (std::max(levels, kLevelsToGrow) - 1.0);
        brief.mechanics = mechanics[place];
        brief.teaches = tagAt(recipe, place) == Tag::Teaching;
        brief.style = place + Brief::kStyleStride * common.style;
        // The first and the last number of colors get fewer levels than those between.
        const double colors = std::lerp(recipe.leastColors - 0.25, recipe.mostColors + 0.25, along);
        const int taller =
            brief.teaches || place % kTallEvery != kTallEvery - 1
                ? 0
                : static_cast<int>(std::ceil(along * std::max(0, recipe.mostCapacity - recipe.capacity)));
        brief.capacity = std::max(2, recipe.capacity + taller);
        brief.colors = std::clamp(static_cast<int>(std::lround(colors)) - brief.teaches - taller,
                                  recipe.leastColors, recipe.mostColors);
        if (!layouts.empty()) brief.layout = layouts[layoutAt(place, along, layouts.size())];
        ++place;
    }
    return briefs;
}

}  // namespace sw

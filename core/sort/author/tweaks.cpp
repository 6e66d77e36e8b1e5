#include "sort/author/tweaks.h"

#include <algorithm>
#include <fmt/format.h>

#include "analysis/solve.h"
#include "base/random.h"
#include "sort/search/counts.h"
#include "sort/search/position_graph.h"

namespace sw::sort {
namespace {

/// No one candidate may take more than this part of the time that is left.
constexpr int kTimeParts = 8;

ColorId& colorAt(Level& level, Spot spot) {
    return level.containers[spot.container].items[spot.place];
}

/// Shuffled, so that a search which is cut short has looked all over the board.
std::vector<Tweak> allSwaps(Level level) {
    std::vector<Spot> spots;
    for (int container = 0; container < std::ssize(level.containers); ++container) {
        for (int place = 0; place < std::ssize(level.containers[container].items); ++place)
            spots.push_back({container, place});
    }
    std::vector<Tweak> swaps;
    for (std::size_t second = 0; second < spots.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (colorAt(level, spots[first]) != colorAt(level, spots[second]))
                swaps.push_back({std::pair(spots[first], spots[second])});
        }
    }
    Random(1).shuffle(swaps);
    return swaps;
}

/// `measure(tweak, level)` fills the tweak in, and says whether it is worth offering.
template <class Measure, class Rank>
TweakResults tryAll(const Level& level, std::vector<Tweak> candidates, const Budget& budget,
                    const TweakProgress& progress, Measure measure, Rank rank) {
    TweakResults found{.candidates = static_cast<int>(candidates.size())};
    for (Tweak& tweak : candidates) {
        if (budget.exceededBy() != Limit::None) break;
        if (measure(tweak, applied(level, tweak))) {
            found.tweaks.insert(std::ranges::upper_bound(found.tweaks, rank(tweak), {}, rank), tweak);
        }
        ++found.tried;
        if (progress) progress(found);
    }
    return found;
}

}  // namespace

Level applied(Level level, const Tweak& tweak) {
    if (tweak.swap) {
        std::swap(colorAt(level, tweak.swap->first), colorAt(level, tweak.swap->second));
    } else {
        level = *withBoosters(level);
    }
    return level;
}

std::string describe(const Level& level, const Tweak& tweak) {
    if (!tweak.swap) return "Add an empty container";
    const auto item = [&](Spot spot) {
        return fmt::format("{} in {}",
                           level.info.palette.name(level.containers[spot.container].items[spot.place]),
                           spot.container + 1);
    };
    return fmt::format("Swap {} and {}", item(tweak.swap->first), item(tweak.swap->second));
}

TweakResults findRepairs(const Level& level, const Budget& budget, const TweakProgress& progress) {
    // No swap changes a count.
    std::vector<Tweak> candidates = misfitsOf(level).empty() ? allSwaps(level) : std::vector<Tweak>();
    if (!level.containers.empty() && level.containers.size() < kMaxContainers)
        candidates.emplace(candidates.begin());
    const auto measure = [&](Tweak& tweak, const Level& changed) {
        const SolveResult result = solve(changed, budget.share(kTimeParts));
        tweak.moves = result.moves().value_or(0);
        tweak.isOptimal = result.isProven();
        return tweak.moves > 0;
    };
    const auto rank = [](const Tweak& tweak) { return std::pair(tweak.swap.has_value(), -tweak.moves); };
    return tryAll(level, std::move(candidates), budget, progress, measure, rank);
}

TweakResults rankSwaps(const Level& level, const Budget& budget, const TweakProgress& progress) {
    const auto measure = [&](Tweak& tweak, const Level& changed) {
        const Board start(changed, MoveLimit::Ignore);
        const PositionGraph graph(start, budget.share(kTimeParts));
        if (!graph.isComplete()) return false;
        tweak.moves = graph.distanceOf(start).value_or(0);
        tweak.randomWinRate = graph.randomWinRate();
        return tweak.moves > 0;
    };
    const auto rank = [](const Tweak& tweak) { return *tweak.randomWinRate; };
    return tryAll(level, allSwaps(level), budget, progress, measure, rank);
}

}  // namespace sw::sort

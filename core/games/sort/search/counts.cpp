#include "games/sort/search/counts.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/limits.h"
#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/reach.h"

namespace sw::sort {
namespace {

using Sums = std::bitset<(kMaxContainers + 1) * kMaxCapacity + 1>;

/// The counts that fill whole containers. Capacities may repeat freely, which errs on the safe side.
Sums fillingCounts(const Level& level) {
    std::bitset<kMaxCapacity + 1> seen;
    Sums sums(1);
    for (const Container& container : level.containers) {
        if (seen.test(container.capacity)) continue;
        seen.set(container.capacity);
        for (std::size_t step = container.capacity; step < sums.size(); step *= 2) sums |= sums << step;
    }
    return sums;
}

int nearestFilling(const Sums& sums, int items) {
    for (int gap = 0;; ++gap) {
        if (sums.test(items + gap)) return items + gap;
        if (gap < items && sums.test(items - gap)) return items - gap;
    }
}

}  // namespace

std::vector<ColorCount> countColors(const Level& level) {
    std::array<int, kMaxColors> items{};
    for (const Container& container : level.containers) {
        for (const ColorId color : container.items) {
            if (color != kNoColor) ++items[color];
        }
    }
    const Sums sums = level.rules.win == WinRule::Full ? fillingCounts(level) : ~Sums();
    std::vector<ColorCount> counts;
    for (ColorId color = 0; color < kMaxColors; ++color) {
        if (items[color] > 0) counts.push_back({color, items[color], nearestFilling(sums, items[color])});
    }
    return counts;
}

std::optional<std::string> whyCountsFail(const Level& level) {
    // Under these an item keeps its color, and leaves only with a full container of its like.
    constexpr std::array<std::string_view, 19> kSound{
        "single",    "run",    "wholeRun", "uniform", "full",   "stays",       "empties",
        "leaves",    "seals",  "only",     "lock",    "hidden", "receiveOnly", "giveOnly",
        "lockColor", "lockBy", "lockKey",  "keys",    "bombs"};
    if (!covers(kSound, featuresOf(level))) return std::nullopt;
    const std::vector<ColorCount> counts = countColors(level);
    std::vector<std::string> misfits;
    for (const ColorCount& count : counts) {
        if (count.items == count.needed) continue;
        misfits.push_back(fmt::format("{} has {} item{} and needs {}", level.info.palette.name(count.color),
                                      count.items, count.items == 1 ? "" : "s", count.needed));
    }
    if (!misfits.empty()) return fmt::format("{}", fmt::join(misfits, "; "));
    if (level.rules.keepsCompleted() && counts.size() > level.containers.size()) {
        return fmt::format("{} colors need a container each, and there {} only {}", counts.size(),
                           level.containers.size() == 1 ? "is" : "are", level.containers.size());
    }
    for (const Mechanic& mechanic : mechanics()) {
        if (std::string reason = mechanic.whyHopeless ? mechanic.whyHopeless(level) : ""; !reason.empty())
            return reason;
    }
    if (std::string reason = whyOneStaysShut(level); !reason.empty()) return reason;
    return std::nullopt;
}

Parts misfitsOf(const Level& level) {
    Parts parts;
    for (const ColorCount& count : countColors(level)) {
        if (count.items != count.needed)
            std::ranges::copy(partsWithColor(level, count.color), std::back_inserter(parts));
    }
    return parts;
}

}  // namespace sw::sort

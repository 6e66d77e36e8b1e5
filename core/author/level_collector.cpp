#include "author/level_collector.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "level/identity.h"

namespace sw {
namespace {

/// Attempts in a row without a new level. Those that tune take far longer than the rest.
constexpr int kPatience = 2000;
constexpr int kPatienceInTuning = 40;

template <class Number>
void widen(std::optional<Range<Number>>& range, std::optional<Number> value) {
    if (!value) return;
    range =
        range ? Range{std::min(range->least, *value), std::max(range->most, *value)} : Range{*value, *value};
}

}  // namespace

bool LevelCollector::take(const Attempt& attempt, bool isKnown) {
    if (attempt.level && !isKnown && forms_.insert(canonicalFormOf(*attempt.level)).second) {
        ++kept_;
        misses_ = {};
        return true;
    }
    ++misses_.attempts;
    if (attempt.level) {
        ++misses_.duplicates;
    } else if (attempt.moves || attempt.winRate) {
        ++misses_.nearMisses;
        widen(misses_.moves, attempt.moves);
        widen(misses_.winRates, attempt.winRate);
    }
    return false;
}

bool LevelCollector::isHopeless() const {
    return misses_.attempts >= kPatience || misses_.nearMisses >= kPatienceInTuning;
}

std::string LevelCollector::shortfall() const {
    std::vector<std::string> findings;
    if (misses_.duplicates > 0)
        findings.push_back(
            fmt::format("{} only repeated a level under another order or coloring", misses_.duplicates));
    if (const auto& moves = misses_.moves)
        findings.push_back(fmt::format("the closest took {} to {} moves", moves->least, moves->most));
    if (const auto& rates = misses_.winRates) {
        findings.push_back(fmt::format("the closest were won in {:.0f}% to {:.0f}% of games",
                                       100 * rates->least, 100 * rates->most));
    }
    if (findings.empty()) {
        findings.emplace_back(
            std::array{"no shuffle was proven winnable; more spares or fewer items help",
                       "none unrolled into a puzzle; a larger board helps",
                       "none finished its tuning; fewer tiles or more time help"}[recipe_.index()]);
    }
    return fmt::format("made {} of {} levels; in {} attempt{} at the next, {}", kept_, wanted_,
                       misses_.attempts, misses_.attempts == 1 ? "" : "s", fmt::join(findings, ", and "));
}

}  // namespace sw

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/move.h"
#include "search/budget.h"

namespace sw {

enum class SolveStatus {
    Unknown,
    Solved,      ///< a win, not proven shortest
    Optimal,     ///< proven
    Unsolvable,  ///< proven
};

struct SolveResult {
    SolveStatus status = SolveStatus::Unknown;
    Line solution;
    /// No win is shorter than this.
    int lowerBound = 0;
    std::uint64_t expanded = 0;
    Limit limit = Limit::None;
    /// Why the level is unsolvable or cannot be searched, where that can be put simply.
    std::string reason;

    bool hasWin() const { return status == SolveStatus::Solved || status == SolveStatus::Optimal; }
    bool isProven() const { return status == SolveStatus::Optimal || status == SolveStatus::Unsolvable; }
    std::optional<int> moves() const {
        return hasWin() ? std::optional(static_cast<int>(solution.size())) : std::nullopt;
    }
    /// Records that nothing shorter than the known win exists, or no win at all if none is known.
    void markExhausted() {
        status = hasWin() ? SolveStatus::Optimal : SolveStatus::Unsolvable;
        lowerBound = moves().value_or(lowerBound);
        limit = Limit::None;
    }
};

/// Hears, on the searching thread, of each shorter win and each higher bound.
using SolveProgress = std::function<void(const SolveResult&)>;

constexpr std::string_view nameOf(SolveStatus status) {
    switch (status) {
        case SolveStatus::Solved: return "solved";
        case SolveStatus::Optimal: return "optimal";
        case SolveStatus::Unsolvable: return "unsolvable";
        case SolveStatus::Unknown: break;
    }
    return "unknown";
}

}  // namespace sw

#pragma once

#include <array>
#include <limits>
#include <optional>
#include <vector>

#include "base/move.h"

namespace sw {

enum class Verdict { Optimal, Wasteful, Fatal, Unknown };

constexpr std::string_view nameOf(Verdict verdict) {
    return std::array{"optimal", "wasteful", "fatal", "unknown"}[static_cast<std::size_t>(verdict)];
}

struct MoveOutlook {
    Move move;
    Verdict verdict = Verdict::Unknown;
    /// The shortest win after the move, where that is proven.
    std::optional<int> remaining;
    /// How many moves it adds to the shortest win, where that is proven.
    std::optional<int> regret;
};

/// What each legal move of one position leads to, in the order of the board's moves.
struct Branching {
    std::vector<MoveOutlook> moves;

    int count(Verdict verdict) const;
};

/// What is known of the shortest win after one move.
struct WinLength {
    static constexpr int kNever = std::numeric_limits<int>::max();

    Move move;
    int least = 0;
    int most = kNever;

    bool isExact() const { return least == most; }
};

Branching judge(const std::vector<WinLength>& ranges);

}  // namespace sw

#pragma once

#include <optional>

namespace sw {

/// The number of moves that the thresholds are measured from.
struct StarBaseline {
    enum class Basis { Optimal, BestKnown, PlayerModel };

    int moves = 0;
    Basis basis = Basis::Optimal;
};

struct StarThresholds {
    int three = 0;
    int two = 0;
    /// Nothing when the producer has set both.
    std::optional<StarBaseline::Basis> basis;

    int starsFor(int winningMoves) const { return winningMoves <= three ? 3 : winningMoves <= two ? 2 : 1; }
};

}  // namespace sw

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/sort/search/block_vector.h"
#include "search/budget.h"

namespace sw::sort {

/// Positions as numbers and the moves between them, without those that change nothing.
struct MoveGraph {
    struct Edge {
        std::uint32_t to;
        /// How many pairs of containers make this move.
        std::uint32_t ways;
    };

    static constexpr int kNoWin = -1;

    /// The edges of position N run from `firstEdge[N]` to `firstEdge[N + 1]`.
    BlockVector<std::uint32_t> firstEdge;
    BlockVector<Edge> edges;
    std::vector<std::uint32_t> won;

    std::uint32_t size() const { return static_cast<std::uint32_t>(firstEdge.size() - 1); }

    template <class Visit>
    void forEachEdge(std::uint32_t from, Visit visit) const {
        for (std::uint32_t edge = firstEdge[from], end = firstEdge[from + 1]; edge < end; ++edge)
            visit(edges[edge]);
    }
};

struct PositionOutcomes {
    /// The moves from each position to its nearest win, or kNoWin.
    std::vector<int> distances;
    /// The chance that uniformly random moves from position 0 end in a win.
    double randomWinRate = 0;
};

/// Nothing if the budget runs out.
std::optional<PositionOutcomes> outcomesOf(const MoveGraph& graph, const Budget& budget);

}  // namespace sw::sort

#include <numeric>

#include "sort/search/move_graph.h"

namespace sw::sort {
namespace {

/// Positions between two checks of the budget.
constexpr std::uint32_t kPositionsBetweenChecks = 1 << 16;

class ReversedGraph {
public:
    ReversedGraph(const MoveGraph& graph, const Budget& budget)
        : budget_(budget), first_(graph.size() + 1), sources_(graph.edges.size()) {
        for (std::size_t edge = 0; edge < graph.edges.size() && goesOn(edge); ++edge)
            ++first_[graph.edges[edge].to];
        std::partial_sum(first_.begin(), first_.end(), first_.begin());
        for (std::uint32_t from = 0; from < graph.size() && goesOn(from); ++from) {
            graph.forEachEdge(from, [&](MoveGraph::Edge edge) { sources_[--first_[edge.to]] = from; });
        }
    }

    /// Walks backwards breadth first; `reach(source, from)` says whether the source is new.
    template <class Reach>
    void flood(std::vector<std::uint32_t> queue, Reach reach) {
        for (std::size_t next = 0; next < queue.size() && goesOn(next); ++next) {
            const std::uint32_t at = queue[next];
            for (std::uint32_t edge = first_[at]; edge < first_[at + 1]; ++edge) {
                if (reach(sources_[edge], at)) queue.push_back(sources_[edge]);
            }
        }
    }

    bool wasStopped() const { return wasStopped_; }

private:
    bool goesOn(std::size_t count) {
        if (count % kPositionsBetweenChecks == kPositionsBetweenChecks - 1 &&
            budget_.exceededBy() != Limit::None)
            wasStopped_ = true;
        return !wasStopped_;
    }

    const Budget& budget_;
    std::vector<std::uint32_t> first_;
    std::vector<std::uint32_t> sources_;
    bool wasStopped_ = false;
};

}  // namespace

std::optional<PositionOutcomes> outcomesOf(const MoveGraph& graph, const Budget& budget) {
    ReversedGraph reversed(graph, budget);
    PositionOutcomes outcomes{std::vector(graph.size(), MoveGraph::kNoWin), std::vector(graph.size(), false)};
    for (const std::uint32_t won : graph.won) outcomes.distances[won] = 0;
    reversed.flood(graph.won, [&](std::uint32_t source, std::uint32_t from) {
        if (outcomes.distances[source] != MoveGraph::kNoWin) return false;
        outcomes.distances[source] = outcomes.distances[from] + 1;
        return true;
    });

    std::vector<std::uint32_t> dead;
    for (std::uint32_t position = 0; position < graph.size(); ++position) {
        if (outcomes.distances[position] != MoveGraph::kNoWin) continue;
        dead.push_back(position);
        outcomes.canLose[position] = true;
    }
    reversed.flood(std::move(dead), [&](std::uint32_t source, std::uint32_t /*from*/) {
        if (outcomes.canLose[source]) return false;
        outcomes.canLose[source] = true;
        return true;
    });
    if (reversed.wasStopped()) return std::nullopt;
    return outcomes;
}

}  // namespace sw::sort

// A random player's chance is 0 at a dead end and 1 where no dead end can be reached. In between,
// most moves cannot be taken back, so the graph falls into small strongly connected components.
// Each is solved once the ones it leads to are known.

#include <algorithm>
#include <limits>
#include <span>

#include "sort/search/move_graph.h"

namespace sw::sort {
namespace {

/// For one component. Errors add up along a game, and 2,048 items can pass no more components than
/// would bring them to 1e-6.
constexpr double kTolerance = 4e-10;
constexpr std::size_t kWorkBetweenChecks = 1 << 20;

class WinChances {
public:
    WinChances(const MoveGraph& graph, const PositionOutcomes& outcomes, const Budget& budget)
        : graph_(graph), budget_(budget), chances_(graph.size()), marks_(graph.size(), kUnseen) {
        for (std::uint32_t position = 0; position < graph.size(); ++position) {
            if (!outcomes.canLose[position]) chances_[position] = 1;
            if (!outcomes.canLose[position] || outcomes.distances[position] == MoveGraph::kNoWin)
                marks_[position] = kKnown;
        }
    }

    /// Tarjan's algorithm, with a stack of its own.
    std::optional<double> ofStart() {
        if (marks_[0] != kKnown) enter(0);
        while (!path_.empty()) {
            Frame& frame = path_.back();
            if (frame.nextEdge < graph_.firstEdge[frame.position + 1]) {
                const std::uint32_t to = graph_.edges[frame.nextEdge++].to;
                if (marks_[to] == kUnseen) {
                    enter(to);
                } else {
                    frame.lowest = std::min(frame.lowest, marks_[to]);
                }
                continue;
            }
            const Frame done = frame;
            path_.pop_back();
            if (done.lowest < marks_[done.position]) {
                path_.back().lowest = std::min(path_.back().lowest, done.lowest);
            } else if (!solveComponent(done.lowest)) {
                return std::nullopt;
            }
        }
        return chances_[0];
    }

private:
    /// Any other mark is the position's place in `pending_`.
    static constexpr std::uint32_t kKnown = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::uint32_t kUnseen = kKnown - 1;

    struct Frame {
        std::uint32_t position;
        std::uint32_t nextEdge;
        std::uint32_t lowest;
    };

    /// The chance to have left the component so far, and to have left it and go on to win.
    struct Exit {
        double left = 0;
        double won = 0;
    };

    struct Link {
        std::uint32_t to;
        double chance;
    };

    struct Member {
        Exit inOneMove;
        std::size_t linksEnd;
    };

    void enter(std::uint32_t position) {
        marks_[position] = static_cast<std::uint32_t>(pending_.size());
        pending_.push_back(position);
        path_.push_back({position, graph_.firstEdge[position], marks_[position]});
    }

    void describeComponent(std::uint32_t first) {
        members_.clear();
        links_.clear();
        for (const std::uint32_t position : std::span(pending_).subspan(first)) {
            double ways = 0;
            graph_.forEachEdge(position, [&](MoveGraph::Edge edge) { ways += edge.ways; });
            const double perWay = 1 / ways;
            Exit exit;
            graph_.forEachEdge(position, [&](MoveGraph::Edge edge) {
                const double chance = edge.ways * perWay;
                if (marks_[edge.to] == kKnown) {
                    exit.left += chance;
                    exit.won += chance * chances_[edge.to];
                } else {
                    links_.push_back({marks_[edge.to] - first, chance});
                }
            });
            members_.push_back({exit, links_.size()});
        }
    }

    /// One Gauss-Seidel sweep of sound value iteration (Quatmann and Katoen, 2018). Every true chance
    /// lies between the least and the greatest `won / left`, which brackets what has not left yet.
    /// Returns the middle of that bracket once the error is within the tolerance.
    std::optional<double> sweep() {
        double least = 1;
        double greatest = 0;
        double leastLeft = 1;
        for (std::size_t index = members_.size(); index-- > 0;) {
            Exit exit = members_[index].inOneMove;
            for (std::size_t link = index > 0 ? members_[index - 1].linksEnd : 0;
                 link < members_[index].linksEnd; ++link) {
                exit.left += links_[link].chance * exits_[links_[link].to].left;
                exit.won += links_[link].chance * exits_[links_[link].to].won;
            }
            exits_[index] = exit;
            leastLeft = std::min(leastLeft, exit.left);
            if (exit.left == 0) continue;
            least = std::min(least, exit.won / exit.left);
            greatest = std::max(greatest, exit.won / exit.left);
        }
        if (leastLeft == 0 || (1 - leastLeft) * (greatest - least) > 2 * kTolerance) return std::nullopt;
        return (least + greatest) / 2;
    }

    bool solveComponent(std::uint32_t first) {
        describeComponent(first);
        exits_.assign(members_.size(), {});
        std::optional<double> rest;
        while (!rest) {
            rest = sweep();
            work_ += links_.size() + members_.size();
            if (work_ < kWorkBetweenChecks) continue;
            work_ = 0;
            if (budget_.exceededBy() != Limit::None) return false;
        }
        for (std::size_t index = 0; index < exits_.size(); ++index) {
            chances_[pending_[first + index]] = exits_[index].won + (1 - exits_[index].left) * *rest;
            marks_[pending_[first + index]] = kKnown;
        }
        pending_.resize(first);
        return true;
    }

    const MoveGraph& graph_;
    const Budget& budget_;
    std::vector<double> chances_;
    std::vector<std::uint32_t> marks_;
    std::vector<std::uint32_t> pending_;
    std::vector<Frame> path_;
    std::vector<Member> members_;
    std::vector<Link> links_;
    std::vector<Exit> exits_;
    std::size_t work_ = 0;
};

}  // namespace

std::optional<double> randomWinRate(const MoveGraph& graph, const PositionOutcomes& outcomes,
                                    const Budget& budget) {
    return WinChances(graph, outcomes, budget).ofStart();
}

}  // namespace sw::sort

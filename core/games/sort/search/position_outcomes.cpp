// Most moves cannot be taken back, so the graph falls into small strongly connected components. Each is
// solved once the ones that it leads to are known.

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

#include "games/sort/search/move_graph.h"

namespace sw::sort {
namespace {

/// For one component. Errors add up along a game, and 2,048 items can pass no more components than
/// would bring them to 1e-6.
constexpr double kTolerance = 4e-10;
constexpr std::size_t kWorkBetweenChecks = 1 << 18;
constexpr int kFar = std::numeric_limits<int>::max() - 1;

/// One component's positions, with what their moves lead to.
class Component {
public:
    /// The chance to have left the component so far, and to have left it and go on to win.
    struct Exit {
        double left = 0;
        double won = 0;
    };

    void clear() {
        members_.clear();
        links_.clear();
    }

    /// A member's links come before it.
    void addLink(std::uint32_t to, double chance) { links_.push_back({to, chance}); }
    void addMember(Exit inOneMove, int distance) { members_.push_back({inOneMove, links_.size(), distance}); }

    std::size_t work() const { return links_.size() + members_.size(); }
    int distanceOf(std::size_t member) const { return members_[member].distance; }
    double chanceOf(std::size_t member) const {
        return exits_[member].won + (1 - exits_[member].left) * rest_;
    }

    /// Returns whether any became shorter.
    bool shortenDistances() {
        bool shortens = false;
        for (std::size_t index = members_.size(); index-- > 0;) {
            int& distance = members_[index].distance;
            const int before = distance;
            for (const Link& link : linksOf(index))
                distance = std::min(distance, members_[link.to].distance + 1);
            shortens |= distance < before;
        }
        return shortens;
    }

    /// False if the chances need sweeps. Every way out gives one from `least` to `greatest`.
    bool solveAtOnce(double least, double greatest) {
        exits_.assign(members_.size(), {});
        rest_ = std::min(least, greatest);
        if (greatest - least <= kTolerance) return true;
        if (members_.size() > kMostToBypass) return false;
        bypassEach();
        return true;
    }

    /// One Gauss-Seidel sweep of sound value iteration (Quatmann and Katoen, 2018). Every true chance
    /// lies between the least and the greatest `won / left`, which brackets what has not left yet.
    /// True once the error is within the tolerance.
    bool sweep() {
        double least = 1;
        double greatest = 0;
        double leastLeft = 1;
        for (std::size_t index = members_.size(); index-- > 0;) {
            Exit exit = members_[index].inOneMove;
            for (const Link& link : linksOf(index)) {
                exit.left += link.chance * exits_[link.to].left;
                exit.won += link.chance * exits_[link.to].won;
            }
            exits_[index] = exit;
            leastLeft = std::min(leastLeft, exit.left);
            if (exit.left == 0) continue;
            least = std::min(least, exit.won / exit.left);
            greatest = std::max(greatest, exit.won / exit.left);
        }
        rest_ = (least + greatest) / 2;
        return leastLeft > 0 && (1 - leastLeft) * (greatest - least) <= 2 * kTolerance;
    }

private:
    static constexpr std::size_t kMostToBypass = 64;

    struct Link {
        std::uint32_t to;
        double chance;
    };

    struct Member {
        Exit inOneMove;
        std::size_t linksEnd;
        int distance;
    };

    std::span<const Link> linksOf(std::size_t member) const {
        return std::span(links_)
            .first(members_[member].linksEnd)
            .subspan(member > 0 ? members_[member - 1].linksEnd : 0);
    }

    /// Takes the members out from the last on, and sends each move to one on to where that one leads.
    void bypassEach() {
        const std::size_t size = members_.size();
        chances_.assign(size * size, 0);
        for (std::size_t from = 0; from < size; ++from) {
            exits_[from] = members_[from].inOneMove;
            for (const Link& link : linksOf(from)) chances_[from * size + link.to] += link.chance;
        }
        for (std::size_t gone = size; gone-- > 0;) {
            const std::span<double> onward = std::span(chances_).subspan(gone * size, gone);
            const double perLeaving = 1 / std::accumulate(onward.begin(), onward.end(), exits_[gone].left);
            for (double& chance : onward) chance *= perLeaving;
            exits_[gone] = {exits_[gone].left * perLeaving, exits_[gone].won * perLeaving};
            for (std::size_t from = 0; from < gone; ++from) {
                const double chance = chances_[from * size + gone];
                if (chance == 0) continue;
                exits_[from].left += chance * exits_[gone].left;
                exits_[from].won += chance * exits_[gone].won;
                for (std::size_t to = 0; to < gone; ++to) chances_[from * size + to] += chance * onward[to];
            }
        }
        for (std::size_t from = 0; from < size; ++from) {
            for (std::size_t to = 0; to < from; ++to)
                exits_[from].won += chances_[from * size + to] * exits_[to].won;
            exits_[from].left = 1;
        }
    }

    std::vector<Member> members_;
    std::vector<Link> links_;
    std::vector<Exit> exits_;
    /// The chance to win of what has not left yet.
    double rest_ = 0;
    /// From each member to each, in rows.
    std::vector<double> chances_;
};

class Components {
public:
    Components(const MoveGraph& graph, const Budget& budget)
        : graph_(graph), budget_(budget), nodes_(graph.size()) {
        for (const std::uint32_t won : graph.won) nodes_[won] = {kKnown, 0, 1};
    }

    std::optional<PositionOutcomes> run() {
        // From the deepest on, most moves lead to what is known already, and memory is read nearly in order.
        for (std::uint32_t position = graph_.size(); position-- > 0;) {
            if (nodes_[position].mark == kUnseen && !solveFrom(position)) return std::nullopt;
        }
        PositionOutcomes outcomes{std::vector<int>(nodes_.size()), nodes_[0].chance};
        std::ranges::transform(nodes_, outcomes.distances.begin(), [](const Node& node) {
            return node.distance >= kFar ? MoveGraph::kNoWin : node.distance;
        });
        return outcomes;
    }

private:
    /// Tarjan's algorithm, with a stack of its own. False if the budget runs out.
    bool solveFrom(std::uint32_t root) {
        enter(root);
        while (!path_.empty()) {
            Frame& frame = path_.back();
            std::uint32_t unseen = kUnseen;
            while (frame.nextEdge < frame.endEdge && unseen == kUnseen) {
                const std::uint32_t to = graph_.edges[frame.nextEdge++].to;
                if (nodes_[to].mark == kUnseen) unseen = to;
                frame.lowest = std::min(frame.lowest, nodes_[to].mark);
            }
            if (unseen != kUnseen) {
                enter(unseen);
                continue;
            }
            const std::uint32_t lowest = frame.lowest;
            const bool isRoot = lowest == frame.place;
            path_.pop_back();
            if (!isRoot) {
                path_.back().lowest = std::min(path_.back().lowest, lowest);
            } else if (!solveComponent(lowest)) {
                return false;
            }
        }
        return true;
    }

    /// Any other mark is the position's place in `pending_`.
    static constexpr std::uint32_t kKnown = std::numeric_limits<std::uint32_t>::max();
    static constexpr std::uint32_t kUnseen = kKnown - 1;

    /// Together, so that a move costs one cache miss.
    struct Node {
        std::uint32_t mark = kUnseen;
        int distance = kFar;
        double chance = 0;
    };

    struct Frame {
        std::uint32_t place;
        std::uint32_t nextEdge;
        std::uint32_t endEdge;
        std::uint32_t lowest;
    };

    void enter(std::uint32_t position) {
        const auto place = nodes_[position].mark = static_cast<std::uint32_t>(pending_.size());
        pending_.push_back(position);
        path_.push_back({place, graph_.firstEdge[position], graph_.firstEdge[position + 1], place});
    }

    bool goesOn() {
        work_ += component_.work();
        if (work_ < kWorkBetweenChecks) return true;
        work_ = 0;
        return budget_.exceededBy() == Limit::None;
    }

    bool solveComponent(std::uint32_t first) {
        const std::span<const std::uint32_t> positions = std::span(pending_).subspan(first);
        double least = 1;
        double greatest = 0;
        component_.clear();
        for (const std::uint32_t position : positions) {
            std::uint32_t ways = 0;
            graph_.forEachEdge(position, [&](MoveGraph::Edge edge) { ways += edge.ways; });
            const double perWay = 1.0 / std::max(1U, ways);
            Component::Exit exit;
            int distance = kFar;
            graph_.forEachEdge(position, [&](MoveGraph::Edge edge) {
                const Node& to = nodes_[edge.to];
                if (to.mark != kKnown) return component_.addLink(to.mark - first, edge.ways * perWay);
                exit.left += edge.ways * perWay;
                exit.won += edge.ways * perWay * to.chance;
                distance = std::min(distance, to.distance + 1);
                least = std::min(least, to.chance);
                greatest = std::max(greatest, to.chance);
            });
            component_.addMember(exit, distance);
        }
        for (bool isDone = positions.size() == 1; !isDone; isDone = !component_.shortenDistances()) {
            if (!goesOn()) return false;
        }
        for (bool isDone = component_.solveAtOnce(least, greatest); !isDone; isDone = component_.sweep()) {
            if (!goesOn()) return false;
        }
        for (std::size_t index = 0; index < positions.size(); ++index)
            nodes_[positions[index]] = {kKnown, component_.distanceOf(index), component_.chanceOf(index)};
        pending_.resize(first);
        return goesOn();
    }

    const MoveGraph& graph_;
    const Budget& budget_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> pending_;
    std::vector<Frame> path_;
    Component component_;
    std::size_t work_ = 0;
};

}  // namespace

std::optional<PositionOutcomes> outcomesOf(const MoveGraph& graph, const Budget& budget) {
    return Components(graph, budget).run();
}

}  // namespace sw::sort

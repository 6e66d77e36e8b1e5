#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "games/sort/search/bound.h"
#include "games/sort/search/position_table.h"
#include "games/sort/search/preferred_move.h"
#include "games/sort/search/successors.h"

namespace sw::sort {

/// How much moves made and moves still needed count in the order of a search. Equal weights make
/// it A*; more weight on what is needed finds a win sooner, but not always the shortest.
struct Weights {
    int made = 1;
    int needed = 1;
    /// With weight on the runs that are left, the search takes only whole pours. That finds a way
    /// through a large level of single moves much sooner, and proves nothing.
    int runs = 0;

    friend bool operator==(Weights, Weights) = default;
};

/// A best-first search that can be run a little at a time. It looks only for wins shorter than the
/// best known, and revisits a position reached by a shorter way, so running dry proves there is none.
template <class Packed>
class BestFirst {
public:
    enum class Outcome { Paused, Won, Exhausted };

    BestFirst(const Catalog& catalog, const Bound& bound, const PreferredMoveFinder& preferred,
              const Packed& start, Weights weights)
        : catalog_(catalog),
          bound_(bound),
          preferredMoveIn_(preferred),
          successors_(catalog),
          weights_(weights) {
        table_.insert({start, 0, 0, static_cast<Count>(bound(start)), 0, Stage::Fresh}, start.hash());
        open(0);
    }

    /// Goes on until it has looked at about `work` more positions, or finds a win shorter than `toBeat`.
    Outcome run(std::uint64_t work, int toBeat) {
        for (const std::uint64_t end = work_ + work; work_ < end;) {
            while (lowest_ < buckets_.size() && buckets_[lowest_].empty()) {
                openBytes_ -= buckets_[lowest_].capacity() * sizeof(NodeId);
                buckets_[lowest_++] = std::vector<NodeId>();
            }
            if (lowest_ == buckets_.size()) return Outcome::Exhausted;
            const NodeId id = buckets_[lowest_].back();
            buckets_[lowest_].pop_back();
            ++work_;
            Node& node = table_[id];
            if (node.stage == Stage::Done || priorityOf(node) > lowest_ ||
                node.made + node.needed + node.detour >= toBeat)
                continue;
            if (node.needed == 0 && catalog_.isWon(node.position)) {
                winner_ = id;
                return Outcome::Won;
            }
            expand(id, toBeat);
        }
        return Outcome::Paused;
    }

    /// With equal weights: no win that is still to be found is shorter.
    int frontier() const { return static_cast<int>(lowest_); }
    /// Whether running dry is a proof.
    bool isComplete() const { return weights_.runs == 0; }
    std::uint64_t expanded() const { return expanded_; }
    std::size_t bytes() const {
        return table_.bytes() + openBytes_ + buckets_.capacity() * sizeof(std::vector<NodeId>);
    }

    /// The way to the win that `run` just found.
    std::vector<Pour> winningPours() const {
        std::vector<Pour> backwards;
        for (NodeId id = winner_; id != 0; id = table_[id].parent) {
            std::vector<Pour> cheapest;
            int fewest = std::numeric_limits<int>::max();
            const auto consider = [&](const Packed& next, int moves, std::span<const Pour> pours) {
                if (moves >= fewest || !(next == table_[id].position)) return;
                fewest = moves;
                cheapest.assign(pours.rbegin(), pours.rend());
            };
            const Packed& parent = table_[table_[id].parent].position;
            forEachStep(parent, consider);
            if (const PreferredMove preferred = preferredMoveIn_(parent); preferred.detour > 0) {
                consider(successors_.after(parent, preferred.pour), preferred.pour.count,
                         std::span(&preferred.pour, 1));
            }
            backwards.insert(backwards.end(), cheapest.begin(), cheapest.end());
        }
        return {backwards.rbegin(), backwards.rend()};
    }

private:
    using Count = std::uint16_t;
    static constexpr Count kUnmeasured = std::numeric_limits<Count>::max();

    /// A position whose preferred step has been tried waits again, for its other steps.
    enum class Stage : std::uint8_t { Fresh, Waiting, Done };

    struct Node {
        Packed position;
        NodeId parent;
        int made;
        /// The bound.
        Count needed;
        /// What the steps that are still to be tried from here add to the bound, at least.
        std::uint8_t detour;
        Stage stage;
    };

    struct Child {
        Node node;
        std::uint32_t hash;
    };

    template <class Visit>
    void forEachStep(const Packed& position, Visit visit) const {
        if (weights_.runs > 0) {
            successors_.forEachPour(position, visit);
        } else {
            successors_.forEachStep(position, visit);
        }
    }

    void expand(NodeId id, int toBeat) {
        ++expanded_;
        Node& node = table_[id];
        const PreferredMove preferred = preferredMoveIn_(node.position);
        if (preferred.detour > node.detour) {
            takeOnly(preferred, id, toBeat);
            return;
        }
        node.stage = Stage::Done;
        const int group = catalog_[preferred.pour.from].group;
        const auto detour = static_cast<std::uint8_t>(preferred.detour);
        // All children are listed before any is looked up, so that their cache misses overlap.
        children_.clear();
        forEachStep(node.position, [&](const Packed& next, int moves, std::span<const Pour> pours) {
            // A win that passes the preferred step by still has the detour before it.
            const std::uint8_t owed = catalog_[pours[0].from].group == group ? 0 : detour;
            children_.push_back(
                {{next, id, node.made + moves, bound_.isUnchangedBy(pours) ? node.needed : kUnmeasured, owed,
                  Stage::Fresh},
                 next.hash()});
            table_.prefetch(children_.back().hash);
        });
        work_ += children_.size();
        if (catalog_.hasBombs()) dropWhatIsTooLate(catalog_.fuseIn(node.position).due);
        for (const Child& child : children_) reach(child, toBeat);
    }

    /// Fewer moves are never worse for a bomb, so the moves made need not be part of a position.
    void dropWhatIsTooLate(int due) {
        std::erase_if(children_, [&](const Child& child) {
            const Node& node = child.node;
            return node.made > due ||
                   (node.made > catalog_.fuseIn(node.position).latest && !catalog_.isWon(node.position));
        });
    }

    void takeOnly(const PreferredMove& preferred, NodeId id, int toBeat) {
        Node& node = table_[id];
        node.stage = Stage::Done;
        if (preferred.detour != PreferredMove::kEndless &&
            node.made + node.needed + preferred.detour < toBeat) {
            node.stage = Stage::Waiting;
            node.detour = static_cast<std::uint8_t>(preferred.detour);
            open(id);
        }
        ++work_;
        const Packed next = successors_.after(node.position, preferred.pour);
        const int count = preferred.pour.count;
        reach({{next, id, node.made + count, static_cast<Count>(node.needed - count), 0, Stage::Fresh},
               next.hash()},
              toBeat);
    }

    void reach(Child child, int toBeat) {
        const auto measure = [&](Node& node) {
            if (node.needed == kUnmeasured) node.needed = static_cast<Count>(bound_(node.position));
        };
        if (toBeat != std::numeric_limits<int>::max()) {
            measure(child.node);
            if (child.node.made + child.node.needed + child.node.detour >= toBeat) return;
        }
        const auto [id, isNew] = table_.insert(child.node, child.hash);
        Node& known = table_[id];
        if (!isNew) {
            const bool owesLess = known.made == child.node.made && known.stage == Stage::Fresh &&
                                  child.node.detour < known.detour;
            if (known.made <= child.node.made && !owesLess) return;
            child.node.needed = known.needed;
            known = child.node;
        }
        measure(known);
        open(id);
    }

    std::size_t priorityOf(const Node& node) const {
        std::size_t runs = 0;
        for (int lane = 0; weights_.runs > 0 && lane < catalog_.laneCount(); ++lane) {
            // A container in use counts as well, or the spares would be spent for nothing.
            const int own = catalog_[node.position.lanes[lane]].runs;
            runs += own + (own > 0);
        }
        return runs * weights_.runs + static_cast<std::size_t>(node.made) * weights_.made +
               static_cast<std::size_t>(node.needed + node.detour) * weights_.needed;
    }

    void open(NodeId id) {
        std::size_t priority = priorityOf(table_[id]);
        // In A* a parent's bound holds for its child too, so the frontier never falls.
        if (weights_ == Weights()) priority = std::max(priority, lowest_);
        if (priority >= buckets_.size()) buckets_.resize(priority + 1);
        std::vector<NodeId>& bucket = buckets_[priority];
        const std::size_t capacity = bucket.capacity();
        bucket.push_back(id);
        openBytes_ += (bucket.capacity() - capacity) * sizeof(NodeId);
        lowest_ = std::min(lowest_, priority);
    }

    const Catalog& catalog_;
    const Bound& bound_;
    const PreferredMoveFinder& preferredMoveIn_;
    Successors<Packed> successors_;
    Weights weights_;
    PositionTable<Node> table_;
    std::vector<std::vector<NodeId>> buckets_;
    std::vector<Child> children_;
    std::size_t lowest_ = 0;
    std::size_t openBytes_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t expanded_ = 0;
    NodeId winner_ = 0;
};

}  // namespace sw::sort

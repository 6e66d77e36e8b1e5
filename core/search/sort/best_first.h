#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "search/sort/bound.h"
#include "search/sort/position_table.h"
#include "search/sort/successors.h"

namespace sw::sort {

/// How much moves made and moves still needed count in the order of a search. Equal weights make
/// it A*; more weight on what is needed finds a win sooner, but not always the shortest.
struct Weights {
    int made = 1;
    int needed = 1;
};

/// A best-first search that can be run a little at a time. It looks only for wins shorter than the
/// best known, and revisits a position reached by a shorter way, so running dry proves there is none.
template <class Packed>
class BestFirst {
public:
    enum class Outcome { Paused, Won, Exhausted };

    BestFirst(const Catalog& catalog, const Bound& bound, const Packed& start, Weights weights)
        : catalog_(catalog), bound_(bound), successors_(catalog), weights_(weights) {
        table_.insert({start, 0, 0}, start.hash());
        open(0, 0, bound(start));
    }

    /// Goes on until it has looked at about `work` more positions, or finds a win shorter than `toBeat`.
    Outcome run(std::uint64_t work, int toBeat) {
        for (const std::uint64_t end = work_ + work; work_ < end;) {
            while (lowest_ < buckets_.size() && buckets_[lowest_].empty()) {
                openBytes_ -= buckets_[lowest_].capacity() * sizeof(Waiting);
                buckets_[lowest_++] = std::vector<Waiting>();
            }
            if (lowest_ == buckets_.size()) return Outcome::Exhausted;
            const Waiting next = buckets_[lowest_].back();
            buckets_[lowest_].pop_back();
            ++work_;
            if (table_[next.id].made != next.made || next.made + next.needed >= toBeat) continue;
            if (next.needed == 0 && catalog_.isWon(table_[next.id].position)) {
                winner_ = next.id;
                return Outcome::Won;
            }
            expand(next.id, toBeat);
        }
        return Outcome::Paused;
    }

    /// With equal weights: no win that is still to be found is shorter.
    int frontier() const { return static_cast<int>(lowest_); }
    std::uint64_t expanded() const { return expanded_; }
    std::size_t bytes() const {
        return table_.bytes() + openBytes_ + buckets_.capacity() * sizeof(buckets_[0]);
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
            successors_.forEachStep(table_[table_[id].parent].position, consider);
            backwards.insert(backwards.end(), cheapest.begin(), cheapest.end());
        }
        return {backwards.rbegin(), backwards.rend()};
    }

private:
    struct Node {
        Packed position;
        NodeId parent;
        int made;
    };

    struct Waiting {
        NodeId id;
        int made;
        int needed;
    };

    struct Child {
        Node node;
        std::uint32_t hash;
    };

    void expand(NodeId id, int toBeat) {
        ++expanded_;
        const Node& node = table_[id];
        // All children are listed before any is looked up, so that their cache misses overlap.
        children_.clear();
        successors_.forEachStep(node.position, [&](const Packed& next, int moves, std::span<const Pour>) {
            children_.push_back({{next, id, node.made + moves}, next.hash()});
            table_.prefetch(children_.back().hash);
        });
        work_ += children_.size();
        const bool prunes = toBeat != std::numeric_limits<int>::max();
        for (const Child& child : children_) {
            const int needed = prunes ? bound_(child.node.position) : 0;
            if (child.node.made + needed >= toBeat) continue;
            const auto [childId, isNew] = table_.insert(child.node, child.hash);
            if (!isNew) {
                if (table_[childId].made <= child.node.made) continue;
                table_[childId] = child.node;
            }
            open(childId, child.node.made, prunes ? needed : bound_(child.node.position));
        }
    }

    void open(NodeId id, int made, int needed) {
        std::size_t priority = made * weights_.made + needed * weights_.needed;
        // In A* a parent's bound holds for its child too, so the frontier never falls.
        if (weights_.made == weights_.needed) priority = std::max(priority, lowest_);
        if (priority >= buckets_.size()) buckets_.resize(priority + 1);
        std::vector<Waiting>& bucket = buckets_[priority];
        const std::size_t capacity = bucket.capacity();
        bucket.push_back({id, made, needed});
        openBytes_ += (bucket.capacity() - capacity) * sizeof(Waiting);
        lowest_ = std::min(lowest_, priority);
    }

    const Catalog& catalog_;
    const Bound& bound_;
    Successors<Packed> successors_;
    Weights weights_;
    PositionTable<Node> table_;
    std::vector<std::vector<Waiting>> buckets_;
    std::vector<Child> children_;
    std::size_t lowest_ = 0;
    std::size_t openBytes_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t expanded_ = 0;
    NodeId winner_ = 0;
};

}  // namespace sw::sort

#pragma once

#include <optional>
#include <vector>

#include "games/sort/search/position_table.h"
#include "games/sort/search/successors.h"

namespace sw::sort {

/// Looks for any win, tidiest position first. It counts no moves, so it needs no bound and meets each
/// position once, which makes it the quickest proof that there is none. The catalog must have no bombs.
template <class Packed>
class Sweep {
public:
    explicit Sweep(const Catalog& catalog) : catalog_(catalog), successors_(catalog) {}

    /// What earlier sweeps have proven still holds.
    void begin(const Packed& start) {
        ++sweep_;
        met_.clear();
        for (std::vector<NodeId>& bucket : buckets_) bucket.clear();
        wins_ = false;
        reach(start, start.hash(), kNone);
    }

    /// Whether there is a win; nothing if that is still open after so many more positions.
    std::optional<bool> run(std::uint64_t positions) {
        for (; !wins_ && positions > 0; --positions) {
            while (lowest_ < buckets_.size() && buckets_[lowest_].empty()) ++lowest_;
            if (lowest_ >= buckets_.size()) {
                for (const NodeId id : met_) table_[id].sweep = kLost;
                return false;
            }
            const NodeId id = buckets_[lowest_].back();
            buckets_[lowest_].pop_back();
            expand(id);
        }
        return wins_ ? std::optional(true) : std::nullopt;
    }

    std::uint64_t expanded() const { return expanded_; }
    std::size_t bytes() const { return table_.bytes() + 2 * met_.capacity() * sizeof(NodeId); }

private:
    static constexpr NodeId kNone = std::numeric_limits<NodeId>::max();
    static constexpr std::uint32_t kLost = kNone;
    static constexpr std::uint32_t kWon = kNone - 1;

    struct Node {
        Packed position;
        NodeId parent;
        /// The last that met it, or what is proven of it.
        std::uint32_t sweep;
    };

    void expand(NodeId id) {
        ++expanded_;
        children_.clear();
        successors_.forEachStep(table_[id].position, [&](const Packed& next, int, std::span<const Pour>) {
            table_.prefetch(children_.emplace_back(next, next.hash()).second);
        });
        for (const auto& [next, hash] : children_) reach(next, hash, id);
    }

    void reach(const Packed& position, std::uint32_t hash, NodeId parent) {
        const NodeId id = table_.insert({position, parent, 0}, hash).first;
        Node& node = table_[id];
        if (node.sweep == sweep_ || node.sweep == kLost) return;
        if (node.sweep == kWon || catalog_.isWon(position)) {
            wins_ = true;
            node.sweep = kWon;
            for (NodeId on = parent; on != kNone; on = table_[on].parent) table_[on].sweep = kWon;
            return;
        }
        node.parent = parent;
        node.sweep = sweep_;
        met_.push_back(id);
        std::size_t runs = 0;
        for (int lane = 0; lane < catalog_.laneCount(); ++lane) {
            // A container in use counts as well, or the spares would be spent for nothing.
            const int own = catalog_[position.lanes[lane]].runs;
            runs += own + (own > 0);
        }
        if (runs >= buckets_.size()) buckets_.resize(runs + 1);
        buckets_[runs].push_back(id);
        lowest_ = std::min(lowest_, runs);
    }

    const Catalog& catalog_;
    Successors<Packed> successors_;
    PositionTable<Node> table_;
    std::vector<std::vector<NodeId>> buckets_;
    std::vector<NodeId> met_;
    std::vector<std::pair<Packed, std::uint32_t>> children_;
    std::size_t lowest_ = 0;
    std::uint32_t sweep_ = 0;
    std::uint64_t expanded_ = 0;
    bool wins_ = false;
};

}  // namespace sw::sort

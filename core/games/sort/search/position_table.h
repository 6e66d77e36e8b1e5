#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "games/sort/search/block_vector.h"
#include "games/sort/search/position.h"

namespace sw::sort {

using NodeId = std::uint32_t;

/// Numbers positions in the order in which they are met. A hash only finds the candidate; the whole
/// position decides, so no proof rests on a hash. `Node` has a member `position`.
template <class Node>
class PositionTable {
public:
    using Key = decltype(Node::position);

    Node& operator[](NodeId id) { return nodes_[id]; }
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    NodeId size() const { return static_cast<NodeId>(nodes_.size()); }

    /// Includes the room for the next growth once that is near.
    std::size_t bytes() const {
        if (slots_.size() > std::numeric_limits<NodeId>::max() / 2)
            return std::numeric_limits<std::size_t>::max() / 2;
        const bool growsSoon = nodes_.size() * 16 > slots_.size() * 7;
        return nodes_.bytes() + slots_.size() * sizeof(Slot) * (growsSoon ? 1 + growthFactor() : 1);
    }

    void prefetch([[maybe_unused]] std::uint32_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
#endif
    }

    /// The number of the node's position, and whether the node was added because that is new.
    std::pair<NodeId, bool> insert(const Node& node, std::uint32_t hash) {
        Slot& slot = slots_[locate(node.position, hash)];
        if (slot.idPlusOne != 0) return {slot.idPlusOne - 1, false};
        nodes_.push_back(node);
        slot = {hash, size()};
        if (nodes_.size() * 2 > slots_.size()) grow();
        return {size() - 1, true};
    }

    /// The position must be in the table.
    NodeId idOf(const Key& position) const { return slots_[locate(position, position.hash())].idPlusOne - 1; }

private:
    struct Slot {
        std::uint32_t hash = 0;
        NodeId idPlusOne = 0;
    };

    std::size_t locate(const Key& position, std::uint32_t hash) const {
        const std::size_t mask = slots_.size() - 1;
        for (std::size_t at = hash & mask;; at = (at + 1) & mask) {
            const Slot slot = slots_[at];
            if (slot.idPlusOne == 0 || (slot.hash == hash && nodes_[slot.idPlusOne - 1].position == position))
                return at;
        }
    }

    /// Small tables grow in strides, since rehashing costs them more than memory does.
    std::size_t growthFactor() const { return slots_.size() < (1U << 16) ? 4 : 2; }

    void grow() {
        std::vector<Slot> larger(slots_.size() * growthFactor());
        const std::size_t mask = larger.size() - 1;
        for (const Slot slot : slots_) {
            if (slot.idPlusOne == 0) continue;
            std::size_t at = slot.hash & mask;
            while (larger[at].idPlusOne != 0) at = (at + 1) & mask;
            larger[at] = slot;
        }
        slots_ = std::move(larger);
    }

    BlockVector<Node> nodes_;
    std::vector<Slot> slots_ = std::vector<Slot>(1024);
};

}  // namespace sw::sort

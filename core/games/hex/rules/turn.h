#pragma once

#include <array>

#include "games/hex/rules/field.h"

namespace sw::hex {

/// The cells to look at, each at most once at a time.
class WaitingCells {
public:
    bool empty() const { return waiting_.empty(); }

    void wake(int cell) {
        if (waiting_.contains(cell)) return;
        ring_[(first_ + waiting_.size()) % kRingSize] = static_cast<std::uint16_t>(cell);
        waiting_.insert(cell);
    }

    /// Before all others, from wherever it was waiting.
    void putFirst(int cell) {
        unsigned at = first_;
        while (waiting_.contains(cell) && ring_[at % kRingSize] != cell) ++at;
        if (!waiting_.contains(cell)) at = --first_;
        for (; at != first_; --at) ring_[at % kRingSize] = ring_[(at - 1) % kRingSize];
        ring_[first_ % kRingSize] = static_cast<std::uint16_t>(cell);
        waiting_.insert(cell);
    }

    int takeLast() {
        const int cell = ring_[(first_ + waiting_.size() - 1) % kRingSize];
        waiting_.erase(cell);
        return cell;
    }

    int takeFirst() {
        const int cell = ring_[first_++ % kRingSize];
        waiting_.erase(cell);
        return cell;
    }

private:
    static constexpr unsigned kRingSize = std::bit_ceil(unsigned{kMaxCells});

    CellSet waiting_;
    unsigned first_ = 0;
    std::array<std::uint16_t, kRingSize> ring_;
};

/// The cascade that follows a placement: merges, clears and the cells that they open.
class Turn {
public:
    Turn(Field& field, Events* events) : field_(field), layout_(field.layout()), events_(events) {}

    void wake(int cell) { wakes_->wake(cell); }
    Cascade run();

    /// For mechanics.
    const Field& field() const { return field_; }
    /// Takes a layer from an obstacle.
    void crack(int cell);
    void open(int cell);
    /// Takes a layer from the grass.
    void mow(int cell);
    /// Uses the cell's blast up.
    void blastAround(int cell);

private:
    void merge(int active);
    void mergeDepthFirst(int active);
    int rankedReceiver(int active, int neighbor) const;
    int rankOf(int cell, ReceiverTest test) const;
    void countAsCleared(Run run);
    void gather(int active, ColorId color);
    void transfer(int giver, int receiver);
    void clear(int cell);
    bool isPure(int cell) const { return field_.stack(cell).size() == 1; }
    void report(const Event& event) {
        if (events_) events_->push_back(event);
    }

    Field& field_;
    const Layout& layout_;
    Events* events_;
    Cascade cascade_;
    int clears_ = 0;
    WaitingCells waiting_;
    /// Where woken cells go.
    WaitingCells* wakes_ = &waiting_;
};

}  // namespace sw::hex

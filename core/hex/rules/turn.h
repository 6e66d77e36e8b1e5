#pragma once

#include <array>

#include "hex/rules/field.h"

namespace sw::hex {

/// The cells to look at, first in, first out, each at most once at a time.
class WaitingCells {
public:
    bool empty() const { return waiting_.empty(); }

    void wake(int cell) {
        if (waiting_.contains(cell)) return;
        ring_[(first_ + waiting_.size()) % kRingSize] = static_cast<std::uint16_t>(cell);
        waiting_.insert(cell);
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

    Cascade run(int placed);

    /// For mechanics.
    const Field& field() const { return field_; }
    /// Takes a layer from an obstacle.
    void crack(int cell);
    void open(int cell);

private:
    void merge(int active);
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
    WaitingCells waiting_;
};

}  // namespace sw::hex

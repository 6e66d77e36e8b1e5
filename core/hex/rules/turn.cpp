// The cascade that follows a placement: merges, clears and the cells that they open.

#include <array>
#include <cassert>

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

class Field::Turn {
public:
    Turn(Field& field, Events* events) : field_(field), layout_(field.layout()), events_(events) {}

    Cascade run(int placed) {
        waiting_.wake(placed);
        while (!waiting_.empty()) {
            while (!waiting_.empty()) merge(waiting_.takeFirst());
            if (field_.ready_.empty()) break;
            // A copy: a cell that becomes ready during these clears waits for the next round.
            CellSet(field_.ready_).forEach([&](int cell) { clear(cell); });
        }
        return cascade_;
    }

    void runAfterOpening(int cell) {
        open(cell);
        run(cell);
    }

private:
    void merge(int active) {
        const ColorId color = field_.activeTop(active);
        if (color == kNoColor) return;
        std::array<int, 6> matches;
        int matchCount = 0;
        for (const int neighbor : layout_.neighbors[active]) {
            if (field_.activeTop(neighbor) == color) matches[matchCount++] = neighbor;
        }
        if (matchCount == 0) return;

        int receiver = active;
        if (layout_.rules.merge == MergeRule::Gather) {
            gather(active, color);
        } else if (layout_.rules.merge == MergeRule::Flow && matchCount == 1 &&
                   (!isPure(active) || isPure(matches[0]))) {
            receiver = matches[0];
            transfer(active, receiver);
        } else {
            for (int match = 0; match < matchCount; ++match) transfer(matches[match], active);
        }
        waiting_.wake(receiver);
        ++cascade_.steps;
        if (layout_.rules.clearTiming == ClearTiming::EachMerge && field_.ready_.contains(receiver)) {
            clear(receiver);
        }
    }

    void gather(int active, ColorId color) {
        struct Found {
            int cell;
            int by;
        };
        std::array<Found, kMaxCells> group;
        CellSet seen;
        group[0] = {active, active};
        seen.insert(active);
        for (int next = 0; next < seen.size(); ++next) {
            for (const int neighbor : layout_.neighbors[group[next].cell]) {
                if (field_.activeTop(neighbor) != color || seen.contains(neighbor)) continue;
                group[seen.size()] = {neighbor, group[next].cell};
                seen.insert(neighbor);
            }
        }
        for (int last = seen.size() - 1; last > 0; --last) transfer(group[last].cell, group[last].by);
    }

    void transfer(int giver, int receiver) {
        const Run run = field_.stacks_.pop(giver);
        field_.stacks_.top(receiver).count += run.count;
        field_.refresh(giver);
        field_.refresh(receiver);
        cascade_.tilesMoved += run.count;
        report({Event::Type::Transfer, cascade_.steps, giver, receiver, run.color, run.count});
        waiting_.wake(giver);
    }

    void clear(int cell) {
        const Run run = field_.stacks_.pop(cell);
        field_.refresh(cell);
        field_.tiles_ -= run.count;
        field_.cleared_ += run.count;
        field_.clearedByColor_[run.color] += run.count;
        cascade_.tilesCleared += run.count;
        report({.type = Event::Type::Clear,
                .chain = cascade_.steps,
                .cell = cell,
                .color = run.color,
                .count = run.count});
        waiting_.wake(cell);

        if (field_.obstacleLayers_ > 0) {
            for (const int neighbor : layout_.neighbors[cell]) crack(neighbor);
        }
        for (const int lock : layout_.lockCells) {
            if (!field_.isOpen(lock) && field_.cleared_ >= field_.strength(lock)) open(lock);
        }
        ++cascade_.steps;
    }

    void crack(int cell) {
        if (cell == layout_.cellCount() || field_.isOpen(cell)) return;
        if (layout_.blockers[cell] != Blocker::Wood && layout_.blockers[cell] != Blocker::Ice) return;
        --field_.obstacleLayers_;
        const int left = --field_.strengths_[cell];
        if (left == 0) {
            open(cell);
        } else {
            report({.type = Event::Type::Crack, .chain = cascade_.steps, .cell = cell, .count = left});
        }
    }

    void open(int cell) {
        field_.strengths_[cell] = 0;
        ++field_.openCells_;
        field_.refresh(cell);
        report({.type = Event::Type::Open, .chain = cascade_.steps, .cell = cell});
        waiting_.wake(cell);
    }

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

Cascade Field::place(int cell, Runs stack, Events* events) {
    assert(free_.contains(cell) && !stack.empty());
    stacks_.assign(cell, stack);
    tiles_ += heightOf(stack);
    free_.erase(cell);
    for (const int neighbor : layout_->neighbors[cell]) --freeNeighbors_[neighbor];
    refresh(cell);
    return Turn(*this, events).run(cell);
}

void Field::open(int cell) {
    Turn(*this, nullptr).runAfterOpening(cell);
}

}  // namespace sw::hex

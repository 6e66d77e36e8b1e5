#include "hex/rules/turn.h"

#include <array>
#include <cassert>

namespace sw::hex {

inline void Turn::merge(int active) {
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

inline void Turn::gather(int active, ColorId color) {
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

inline void Turn::transfer(int giver, int receiver) {
    const Run run = field_.stacks_.pop(giver);
    field_.stacks_.top(receiver).count += run.count;
    field_.refresh(giver);
    field_.refresh(receiver);
    cascade_.tilesMoved += run.count;
    report({Event::Type::Transfer, giver, receiver, run.color, run.count, cascade_.steps});
    waiting_.wake(giver);
}

inline void Turn::clear(int cell) {
    const Run run = field_.stacks_.pop(cell);
    field_.refresh(cell);
    field_.tiles_ -= run.count;
    field_.cleared_ += run.count;
    field_.clearedByColor_[run.color] += run.count;
    cascade_.tilesCleared += run.count;
    report({.type = Event::Type::Clear,
            .place = cell,
            .color = run.color,
            .count = run.count,
            .chain = cascade_.steps});
    waiting_.wake(cell);

    for (const AfterClear hook : layout_.afterClear) hook(*this, cell);
    ++cascade_.steps;
}

void Turn::crack(int cell) {
    --field_.obstacleLayers_;
    const int left = --field_.strengths_[cell];
    if (left == 0) {
        open(cell);
    } else {
        report({.type = Event::Type::Crack, .place = cell, .count = left, .chain = cascade_.steps});
    }
}

void Turn::open(int cell) {
    field_.strengths_[cell] = 0;
    ++field_.openCells_;
    field_.refresh(cell);
    report({.type = Event::Type::Open, .place = cell, .chain = cascade_.steps});
    waiting_.wake(cell);
}

Cascade Turn::run(int placed) {
    waiting_.wake(placed);
    while (!waiting_.empty()) {
        while (!waiting_.empty()) merge(waiting_.takeFirst());
        if (field_.ready_.empty()) break;
        // A copy: a cell that becomes ready during these clears waits for the next round.
        CellSet(field_.ready_).forEach([&](int cell) { clear(cell); });
    }
    return cascade_;
}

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
    Turn turn(*this, nullptr);
    turn.open(cell);
    turn.run(cell);
}

}  // namespace sw::hex

#include "games/hex/rules/turn.h"

#include <algorithm>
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
    } else if (layout_.rules.merge == MergeRule::Ranked) {
        receiver = rankedReceiver(active, matches[0]);
        transfer(receiver == active ? matches[0] : active, receiver);
    } else if (layout_.rules.merge == MergeRule::Flow && matchCount == 1 &&
               (!isPure(active) || isPure(matches[0]))) {
        receiver = matches[0];
        transfer(active, receiver);
    } else {
        for (int match = 0; match < matchCount; ++match) transfer(matches[match], active);
    }
    wake(receiver);
    ++cascade_.steps;
    if (layout_.rules.clearTiming == ClearTiming::EachMerge && field_.ready_.contains(receiver)) {
        clear(receiver);
    }
}

void Turn::mergeDepthFirst(int active) {
    WaitingCells woken;
    wakes_ = &woken;
    merge(active);
    wakes_ = &waiting_;
    while (!woken.empty()) waiting_.putFirst(woken.takeLast());
}

int Turn::rankedReceiver(int active, int neighbor) const {
    for (const ReceiverTest test : layout_.rules.receiver.tests()) {
        if (const auto order = rankOf(active, test) <=> rankOf(neighbor, test); std::is_neq(order))
            return std::is_gt(order) ? active : neighbor;
    }
    return active;
}

int Turn::rankOf(int cell, ReceiverTest test) const {
    const Runs stack = field_.stack(cell);
    switch (test) {
        case ReceiverTest::Pure: return isPure(cell);
        case ReceiverTest::FewerRuns: return -static_cast<int>(stack.size());
        case ReceiverTest::Taller: return heightOf(stack);
        case ReceiverTest::Shorter: return -heightOf(stack);
        case ReceiverTest::LongerRun: return stack.back().count;
        case ReceiverTest::CellOrder: return -cell;
        case ReceiverTest::MostMatches: break;
    }
    return static_cast<int>(std::ranges::count(layout_.neighbors[cell], field_.activeTop(cell),
                                               [this](int neighbor) { return field_.activeTop(neighbor); }));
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
    wake(giver);
}

inline void Turn::countAsCleared(Run run) {
    field_.tiles_ -= run.count;
    field_.cleared_ += run.count;
    field_.clearedByColor_[run.color] += run.count;
    cascade_.tilesCleared += run.count;
}

inline void Turn::clear(int cell) {
    const Run run = field_.stacks_.pop(cell);
    field_.refresh(cell);
    countAsCleared(run);
    field_.points_ = static_cast<int>(
        std::min<std::int64_t>(layout_.goal.points, field_.points_ + std::int64_t{run.count} * ++clears_));
    report({.type = Event::Type::Clear,
            .place = cell,
            .color = run.color,
            .count = run.count,
            .chain = cascade_.steps});
    wake(cell);

    for (const AfterClear hook : layout_.afterClear) hook(*this, cell, run.color);
    ++cascade_.steps;
}

void Turn::crack(int cell) {
    --field_.obstacleLayers_;
    const int left = --field_.counts_[cell];
    if (left == 0) {
        ++field_.freed_[layout_.blockers[cell] == Blocker::Wood ? Wood : Ice];
        open(cell);
    } else {
        report({.type = Event::Type::Crack, .place = cell, .count = left, .chain = cascade_.steps});
    }
}

void Turn::open(int cell) {
    field_.counts_[cell] = 0;
    ++field_.openCells_;
    field_.refresh(cell);
    report({.type = Event::Type::Open, .place = cell, .chain = cascade_.steps});
    wake(cell);
}

void Turn::mow(int cell) {
    --field_.grassLayers_;
    const int left = --field_.counts_[field_.grassAt(cell)];
    field_.freed_[Grass] += left == 0;
    report({.type = Event::Type::Mow, .place = cell, .count = left, .chain = cascade_.steps});
}

void Turn::blastAround(int cell) {
    field_.counts_[field_.blastAt(cell)] = 0;
    for (const int neighbor : layout_.neighbors[cell]) {
        if (field_.activeTop(neighbor) == kNoColor) continue;
        const Runs stack = field_.stack(neighbor);
        for (const Run run : stack) countAsCleared(run);
        report({Event::Type::Blast, neighbor, cell, stack.back().color, heightOf(stack), cascade_.steps});
        field_.stacks_.clear(neighbor);
        field_.refresh(neighbor);
    }
}

Cascade Turn::run() {
    const bool isDepthFirst = layout_.rules.cascade == CascadeOrder::DepthFirst;
    while (!waiting_.empty()) {
        while (!waiting_.empty())
            isDepthFirst ? mergeDepthFirst(waiting_.takeFirst()) : merge(waiting_.takeFirst());
        if (field_.ready_.empty()) break;
        // A copy: a cell that becomes ready during these clears waits for the next round.
        CellSet(field_.ready_).forEach([&](int cell) {
            if (field_.ready_.contains(cell)) clear(cell);
        });
    }
    return cascade_;
}

inline void Field::fill(int cell, Runs stack) {
    assert(free_.contains(cell) && !stack.empty());
    stacks_.assign(cell, stack);
    tiles_ += heightOf(stack);
    free_.erase(cell);
    for (const int neighbor : layout_->neighbors[cell]) --freeNeighbors_[neighbor];
    refresh(cell);
}

Cascade Field::place(int cell, Runs stack, Events* events) {
    fill(cell, stack);
    Turn turn(*this, events);
    turn.wake(cell);
    return turn.run();
}

void Field::open(int cell, Events* events) {
    Turn turn(*this, events);
    turn.open(cell);
    turn.run();
}

void Field::swap(int first, int second, Events* events) {
    const std::array cells{std::min(first, second), std::max(first, second)};
    std::array<std::vector<Run>, 2> taken;
    for (const int side : {0, 1}) {
        taken[1 - side].assign(stack(cells[side]).begin(), stack(cells[side]).end());
        if (!stack(cells[side]).empty()) smash(cells[side]);
    }
    Turn turn(*this, events);
    for (const int side : {0, 1}) {
        if (taken[side].empty()) continue;
        fill(cells[side], taken[side]);
        turn.wake(cells[side]);
    }
    turn.run();
}

}  // namespace sw::hex

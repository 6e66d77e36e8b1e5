#include "games/hex/rules/board.h"

#include <algorithm>
#include <cassert>

#include "games/hex/rules/mechanic.h"

namespace sw::hex {
namespace {

void appendRuns(std::string& key, Runs stack) {
    appendNumber(key, stack.size());
    for (const Run run : stack)
        appendNumber(key, static_cast<std::uint64_t>(run.count) * kMaxColors + run.color);
}

}  // namespace

Board::Board(const Level& level, MoveLimit limit, std::optional<std::uint64_t> dealSeed)
    : field_(level),
      tray_(level.rules.traySize, layout().maxRuns),
      dealer_(dealSeed.value_or(level.spawn ? level.spawn->seed : 0)),
      scratch_(field_),
      moveLimit_(limit == MoveLimit::Apply ? level.info.moveLimit : std::nullopt) {
    endTurn();
}

std::optional<Refusal> Board::check(Move move) const {
    if (status_ != Status::Playing) return Refusal::GameOver;
    if (move.slot < 0 || move.slot >= tray_.size()) return Refusal::NoSuchSlot;
    if (tray_[move.slot].empty()) return Refusal::SlotEmpty;
    const std::optional<int> cell = layout().indexOf(move.cell);
    if (!cell) return Refusal::NoSuchCell;
    if (!field_.isOpen(*cell)) return Refusal::CellClosed;
    if (!field_.stack(*cell).empty()) return Refusal::CellOccupied;
    return std::nullopt;
}

void Board::listMoves(std::vector<Move>& moves) const {
    moves.clear();
    if (status_ != Status::Playing) return;
    for (int slot = 0; slot < tray_.size(); ++slot) {
        if (tray_[slot].empty()) continue;
        field_.freeCells().forEach([&](int cell) { moves.push_back({slot, layout().coords[cell]}); });
    }
}

Cascade Board::play(Move move, Events* events) {
    assert(!check(move));
    return putDown(move.slot, *layout().indexOf(move.cell), events);
}

Cascade Board::putDown(int slot, int cell, Events* events) {
    const Cascade cascade = field_.place(cell, tray_[slot], events);
    tray_.clear(slot);
    ++movesMade_;
    endTurn();
    return cascade;
}

void Board::dealAgain(std::uint64_t dealSeed) {
    assert(movesMade_ == 0);
    dealer_ = Dealer(dealSeed);
    for (int slot = 0; slot < tray_.size(); ++slot) tray_.clear(slot);
    status_ = Status::Playing;
    endTurn();
}

std::vector<int> Board::targetsOf(Booster booster) const {
    const bool dealsMore = !layout().tiers.empty() || dealer_.queuePosition() < std::ssize(layout().queue);
    if (booster == Booster::Refresh && dealsMore) return {0};
    std::vector<int> cells;
    for (int cell = 0; cell < layout().cellCount(); ++cell) {
        if (field_.isOpen(cell)
                ? (booster == Booster::Hammer || (booster == Booster::Swap && field_.openCells() > 1)) &&
                      !field_.stack(cell).empty()
                : booster == Booster::Cell && layout().blockers[cell] == Blocker::Ad)
            cells.push_back(cell);
    }
    return cells;
}

std::vector<int> Board::othersFor(Booster booster, int target) const {
    std::vector<int> cells;
    for (int cell = 0; booster == Booster::Swap && cell < places(); ++cell) {
        if (cell != target && field_.isOpen(cell)) cells.push_back(cell);
    }
    return cells;
}

void Board::boost(const Boost& boost, Events* events) {
    if (boost.booster == Booster::Hammer) field_.smash(boost.target);
    if (boost.booster == Booster::Cell) field_.open(boost.target, events);
    if (boost.booster == Booster::Swap) field_.swap(boost.target, *boost.other, events);
    for (int slot = 0; boost.booster == Booster::Refresh && slot < tray_.size(); ++slot) tray_.clear(slot);
    status_ = Status::Playing;
    endTurn();
}

void Board::endTurn() {
    if (field_.meetsGoal()) {
        status_ = Status::Won;
        return;
    }
    if (layout().rules.refill == RefillRule::Each || isTrayEmpty())
        dealer_.refill(tray_, field_, scratch_.field);
    if (field_.freeCells().empty() || isTrayEmpty() || (moveLimit_ && movesMade_ >= *moveLimit_)) {
        status_ = Status::Lost;
    }
}

bool Board::isTrayEmpty() const {
    for (int slot = 0; slot < tray_.size(); ++slot) {
        if (!tray_[slot].empty()) return false;
    }
    return true;
}

Place Board::place(int index) const {
    if (index >= places()) return {tilesOf(tray_[index - places()])};
    using enum Place::State;
    constexpr std::array kByBlocker{Open, Wood, Ice, Lock, Ad};
    const Coord at = layout().coords[index];
    return {.pieces = tilesOf(field_.stack(index)),
            .state = field_.isOpen(index) ? Open
                                          : kByBlocker.at(static_cast<std::size_t>(layout().blockers[index])),
            .strength = field_.strength(index),
            .q = at.q,
            .r = at.r};
}

int Board::valueAt(int cell, const Mechanic& mechanic) const {
    if (mechanic.blocker != Blocker::None)
        return layout().blockers[cell] == mechanic.blocker ? field_.strength(cell) : 0;
    return mechanic.inPlay ? mechanic.inPlay(field_, cell)
                           : valueIn(layout().values[cell], mechanic.property);
}

Move Board::moveBetween(MoveEnds ends) const {
    return {ends.from, layout().coords[ends.to]};
}

std::string Board::key() const {
    std::string key;
    for (int cell = 0; cell < layout().cellCount(); ++cell) {
        appendRuns(key, field_.stack(cell));
        if (layout().blockers[cell] != Blocker::None) appendNumber(key, field_.strength(cell));
        if (field_.hasGrounds())
            appendNumber(key, 2ULL * field_.ground(cell).grass + field_.ground(cell).blasts);
    }
    std::vector<std::string> tray(tray_.size());
    for (int slot = 0; slot < tray_.size(); ++slot) appendRuns(tray[slot], tray_[slot]);
    std::ranges::sort(tray);
    for (const std::string& stack : tray) key += stack;
    appendNumber(key, field_.cleared());
    if (layout().goal.points > 0) appendNumber(key, field_.points());
    for (const auto& [color, needed] : layout().goal.colors)
        appendNumber(key, std::min(needed, field_.cleared(color)));
    appendNumber(key, dealer_.queuePosition());
    appendNumber(key, dealer_.randomState());
    return key;
}

Progress Board::progress() const {
    const Goal& goal = layout().goal;
    if (!goal.needsOnlyTiles()) return {static_cast<int>(100 * field_.goalShare()), 100};
    return {cleared(), goal.tiles};
}

}  // namespace sw::hex

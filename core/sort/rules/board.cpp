#include "sort/rules/board.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace sw::sort {
namespace {

void report(Board::Events* events, const Event& event) {
    if (events) events->push_back(event);
}

}  // namespace

Pile Pile::of(const Container& container) {
    Pile pile{.height = static_cast<int>(container.items.size()),
              .capacity = container.capacity,
              .lock = container.lock,
              .faceDown = container.hidden,
              .only = container.only,
              .startsRow = container.startsRow};
    std::ranges::copy(container.items, pile.places.begin());
    return pile;
}

std::vector<int> authoredRows(std::span<const Pile> piles) {
    if (std::ranges::none_of(piles, &Pile::startsRow)) return {};
    std::vector<int> rows;
    for (const Pile& pile : piles) {
        if (rows.empty() || pile.startsRow) rows.push_back(0);
        ++rows.back();
    }
    return rows;
}

std::vector<int> evenRows(int piles, int rows) {
    std::vector<int> counts;
    for (int left = std::min(rows, piles); left > 0; --left)
        piles -= counts.emplace_back((piles + left - 1) / left);
    return counts;
}

int Pile::topRun() const {
    int run = 0;
    while (run < height && places[height - 1 - run] == top()) ++run;
    return run;
}

Board::Board(const Level& level, MoveLimit limit)
    : rules_(level.rules), moveLimit_(limit == MoveLimit::Apply ? level.info.moveLimit : std::nullopt) {
    piles_.reserve(level.containers.size());
    for (const Container& container : level.containers) {
        piles_.push_back(Pile::of(container));
        reveal(size() - 1, nullptr);
    }
    settle(nullptr);
}

std::optional<Refusal> Board::check(Move move) const {
    if (status_ != Status::Playing) return Refusal::GameOver;
    if (move.from < 0 || move.from >= size() || move.to < 0 || move.to >= size()) {
        return Refusal::NoSuchContainer;
    }
    return checkPiles(piles_[move.from], piles_[move.to]);
}

std::optional<Refusal> Board::checkPiles(const Pile& from, const Pile& to) const {
    if (&from == &to) return Refusal::SameContainer;
    if (from.gone || to.gone) return Refusal::ContainerGone;
    if (from.lock > 0 || to.lock > 0) return Refusal::ContainerLocked;
    if (from.height == 0) return Refusal::SourceEmpty;
    if (to.room() == 0) return Refusal::TargetFull;
    if (to.only != kNoColor && to.only != from.top()) return Refusal::TargetReserved;
    if (to.height > 0 && to.top() != from.top()) return Refusal::ColorsDiffer;
    return std::nullopt;
}

void Board::listMoves(std::vector<Move>& moves) const {
    moves.clear();
    if (status_ != Status::Playing) return;
    // Only these are worth a check, and bots spend most of their time here.
    std::uint64_t withRoom = 0;
    for (int to = 0; to < size(); ++to) withRoom |= static_cast<std::uint64_t>(piles_[to].room() > 0) << to;
    for (int from = 0; from < size(); ++from) {
        for (std::uint64_t targets = withRoom; targets != 0; targets &= targets - 1) {
            const int to = std::countr_zero(targets);
            if (!checkPiles(piles_[from], piles_[to])) moves.push_back({from, to});
        }
    }
}

int Board::itemsMoved(Move move) const {
    if (rules_.move == MoveRule::Single) return 1;
    return std::min(piles_[move.from].topRun(), piles_[move.to].room());
}

Board Board::asSeen() const {
    Board seen = *this;
    int unknown = 0;
    for (Pile& pile : seen.piles_) {
        for (std::uint32_t places = pile.faceDown; places != 0; places &= places - 1) {
            pile.places[std::countr_zero(places)] =
                static_cast<ColorId>(kMaxColors + unknown++ % (kNoColor - kMaxColors));
        }
    }
    return seen;
}

void Board::play(Move move, Events* events) {
    assert(!check(move));
    Pile& from = piles_[move.from];
    Pile& to = piles_[move.to];
    const ColorId color = from.top();
    const int count = itemsMoved(move);
    for (int item = 0; item < count; ++item) {
        // Cleared so that equal piles compare equal.
        from.places[--from.height] = 0;
        to.places[to.height++] = color;
    }
    ++movesMade_;
    report(events, {Event::Type::Transfer, move.from, move.to, color, count});
    reveal(move.from, events);
    settle(events);
}

void Board::addContainer() {
    piles_.push_back({.capacity = std::ranges::max(piles_, {}, &Pile::capacity).capacity});
    status_ = Status::Playing;
    settle(nullptr);
}

void Board::reveal(int container, Events* events) {
    Pile& pile = piles_[container];
    if (pile.faceDown == 0) return;
    const std::uint32_t belowTopRun = (1U << (pile.height - pile.topRun())) - 1;
    const int turned = std::popcount(pile.faceDown & ~belowTopRun);
    pile.faceDown &= belowTopRun;
    if (turned > 0) {
        report(events,
               {.type = Event::Type::Reveal, .container = container, .color = pile.top(), .count = turned});
    }
}

void Board::settle(Events* events) {
    do {
        removeCompleted(events);
    } while (openLocks(events));

    if (isWon()) {
        status_ = Status::Won;
    } else if ((moveLimit_ && movesMade_ >= *moveLimit_) || !hasLegalMove()) {
        status_ = Status::Lost;
    }
}

void Board::removeCompleted(Events* events) {
    if (rules_.completed == CompletedRule::Stays) return;
    for (int index = 0; index < size(); ++index) {
        Pile& pile = piles_[index];
        if (pile.lock > 0 || !pile.isComplete()) continue;
        report(events,
               {.type = Event::Type::FlyAway, .container = index, .color = pile.top(), .count = pile.height});
        pile.places = {};
        pile.height = 0;
        ++flown_;
        if (rules_.completed == CompletedRule::Leaves) {
            pile.gone = true;
            report(events, {.type = Event::Type::Leave, .container = index});
        }
    }
}

bool Board::openLocks(Events* events) {
    int done = flown_;
    for (const Pile& pile : piles_) done += pile.lock == 0 && pile.isComplete();
    bool opened = false;
    for (int index = 0; index < size(); ++index) {
        Pile& pile = piles_[index];
        if (pile.lock == 0 || pile.lock > done) continue;
        pile.lock = 0;
        opened = true;
        report(events, {.type = Event::Type::Unlock, .container = index});
    }
    return opened;
}

bool Board::isWon() const {
    return std::ranges::all_of(piles_, [&](const Pile& pile) {
        return pile.height == 0 || (rules_.win == WinRule::Full ? pile.isComplete() : pile.isUniform());
    });
}

bool Board::hasLegalMove() const {
    return std::ranges::any_of(piles_, [&](const Pile& to) {
        return to.room() > 0 &&
               std::ranges::any_of(piles_, [&](const Pile& from) { return !checkPiles(from, to); });
    });
}

}  // namespace sw::sort

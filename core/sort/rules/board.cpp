#include "sort/rules/board.h"

#include <algorithm>
#include <bit>
#include <cassert>

#include "sort/rules/mechanic.h"

namespace sw::sort {
namespace {

void report(Events* events, const Event& event) {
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
    for (int index = 0; const Mechanic& mechanic : mechanics()) {
        for (int container = 0; container < size(); ++container) {
            const int value = valueOn(level.containers[container], mechanic);
            if (value == 0) continue;
            used_ |= 1U << index;
            if (mechanic.inPlay) continue;
            values_.resize(mechanics().size() * piles_.size());
            values_[index * size() + container] = value;
        }
        ++index;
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

inline std::optional<Refusal> Board::checkPiles(const Pile& from, const Pile& to) const {
    if (&from == &to) return Refusal::SameContainer;
    if (from.gone || to.gone) return Refusal::ContainerGone;
    if (from.lock > 0 || to.lock > 0) return Refusal::ContainerLocked;
    if (from.height == 0) return Refusal::SourceEmpty;
    if (to.room() == 0) return Refusal::TargetFull;
    if (to.only != kNoColor && to.only != from.top()) return Refusal::TargetReserved;
    if (to.height > 0 && to.top() != from.top()) return Refusal::ColorsDiffer;
    if (values_.empty()) return std::nullopt;
    return askMechanics({static_cast<int>(&from - piles_.data()), static_cast<int>(&to - piles_.data())});
}

std::optional<Refusal> Board::askMechanics(Move move) const {
    for (std::uint32_t left = used_; left != 0; left &= left - 1) {
        const Mechanic& mechanic = mechanics()[std::countr_zero(left)];
        if (mechanic.refuses && mechanic.refuses(valuesOf(std::countr_zero(left)), move))
            return Refusal{mechanic.property.refusal.number};
    }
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

std::vector<int> Board::targetsOf(Booster booster) const {
    return suits(booster) && size() < kMaxContainers ? std::vector{0} : std::vector<int>();
}

void Board::boost(Booster /*booster*/, int /*target*/) {
    for (std::ptrdiff_t end = std::ssize(values_); end > 0; end -= size())
        values_.insert(values_.begin() + end, 0);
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
               {.type = Event::Type::Reveal, .place = container, .color = pile.top(), .count = turned});
    }
}

void Board::settle(Events* events) {
    do {
        removeCompleted(events);
    } while (settleMechanics(events));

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
               {.type = Event::Type::Clear, .place = index, .color = pile.top(), .count = pile.height});
        pile.places = {};
        pile.height = 0;
        ++flown_;
        if (rules_.completed == CompletedRule::Leaves) {
            pile.gone = true;
            report(events, {.type = Event::Type::Leave, .place = index});
        }
    }
}

bool Board::settleMechanics(Events* events) {
    bool changed = false;
    for (std::uint32_t left = used_; left != 0; left &= left - 1) {
        const Mechanic& mechanic = mechanics()[std::countr_zero(left)];
        changed |= mechanic.settle && mechanic.settle(piles_, flown_, events);
    }
    return changed;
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

Place Board::place(int index) const {
    using enum Place::State;
    const Pile& pile = piles_[index];
    return {{pile.items().begin(), pile.items().end()},
            pile.gone       ? Gone
            : pile.lock > 0 ? Lock
                            : Open,
            pile.lock,
            pile.capacity,
            pile.only,
            pile.faceDown};
}

int Board::valueAt(int container, const Mechanic& mechanic) const {
    if (mechanic.inPlay) return mechanic.inPlay(piles_[container]);
    return values_.empty() ? 0 : valuesOf(static_cast<int>(&mechanic - mechanics().data()))[container];
}

std::string Board::key() const {
    std::vector<std::string> parts(piles_.size());
    for (int index = 0; index < size(); ++index) {
        const Pile& pile = piles_[index];
        std::string& part = parts[index];
        appendNumber(part, pile.gone ? 0 : pile.capacity);
        if (pile.gone) continue;
        for (const int number : {pile.height, pile.lock, valueOfColor(pile.only)}) appendNumber(part, number);
        part.append(pile.items().begin(), pile.items().end());
        for (std::size_t at = index; at < values_.size(); at += piles_.size())
            appendNumber(part, values_[at]);
    }
    std::ranges::sort(parts);
    std::string key;
    for (const std::string& part : parts) key += part;
    // Only locks count what has flown.
    if (std::ranges::any_of(piles_, &Pile::lock)) appendNumber(key, flown_);
    return key;
}

Features Board::features() const {
    Features features{spell(rules_.move), spell(rules_.win), spell(rules_.completed)};
    for (std::uint32_t left = used_; left != 0; left &= left - 1)
        features.push_back(mechanics()[std::countr_zero(left)].property.key);
    return features;
}

bool Board::gives(int container) const {
    if (piles_[container].height == 0 || piles_[container].lock > 0) return false;
    for (int to = 0; to < size(); ++to) {
        if (to != container && (values_.empty() || !askMechanics({container, to}))) return true;
    }
    return false;
}

}  // namespace sw::sort

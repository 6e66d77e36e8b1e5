#include "games/sort/rules/board.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "games/sort/rules/mechanic.h"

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
    pile.isShut = std::ranges::any_of(mechanics(), [&](const Mechanic& mechanic) {
        return mechanic.opens && valueOn(container, mechanic) != 0;
    });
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

template <class Visit>
void Board::forEachUsed(Visit visit) const {
    for (std::uint32_t left = used_; left != 0; left &= left - 1)
        visit(mechanics()[std::countr_zero(left)], std::countr_zero(left));
}

Board::Board(const Level& level, MoveLimit limit)
    : rules_(level.rules), moveLimit_(limit == MoveLimit::Apply ? level.info.moveLimit : std::nullopt) {
    piles_.reserve(level.containers.size());
    for (const Container& container : level.containers) {
        piles_.push_back(Pile::of(container));
        shutCount_ += piles_.back().isShut;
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
    if (!values_.empty()) {
        std::vector<PropertyValues> authored(piles_.size());
        std::ranges::transform(level.containers, authored.begin(), &Container::values);
        authored_ = std::make_shared<const std::vector<PropertyValues>>(std::move(authored));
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
    if (from.isShut || to.isShut) return Refusal::ContainerLocked;
    if (from.height == 0) return Refusal::SourceEmpty;
    if (to.room() == 0) return Refusal::TargetFull;
    if (to.only != kNoColor && to.only != from.top()) return Refusal::TargetReserved;
    if (to.height > 0 && to.top() != from.top()) return Refusal::ColorsDiffer;
    if (rules_.completed == CompletedRule::Seals && from.isComplete()) return Refusal::ContainerSealed;
    if (rules_.move == MoveRule::WholeRun && from.topRun() > to.room()) return Refusal::RunDoesNotFit;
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
    // Bots spend most of their time here, and only a target that is empty or matches is worth a check.
    std::array<std::uint64_t, kNoColor + 1> withRoom;
    withRoom[kNoColor] = 0;
    for (const Pile& pile : piles_) withRoom[pile.top()] = 0;
    for (int to = 0; const Pile& pile : piles_)
        withRoom[pile.top()] |= static_cast<std::uint64_t>(pile.room() > 0) << to++;
    for (int from = 0; const Pile& pile : piles_) {
        const std::uint64_t others = pile.height > 0 ? ~(std::uint64_t{1} << from) : 0;
        for (std::uint64_t targets = (withRoom[pile.top()] | withRoom[kNoColor]) & others; targets != 0;
             targets &= targets - 1) {
            const int to = std::countr_zero(targets);
            if (!checkPiles(pile, piles_[to])) moves.push_back({from, to});
        }
        ++from;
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
    for (bool opened = true; std::exchange(opened, false);) {
        if (!values_.empty()) uncover(events);
        if (shutCount_ == 0 && rules_.keepsCompleted()) break;
        const Completions completions = takeCompletions(events);
        for (int index = 0; shutCount_ > 0 && index < size(); ++index)
            opened |= piles_[index].isShut && openLocks(index, &completions, events);
    }

    if (isWon()) {
        status_ = Status::Won;
    } else if ((!values_.empty() && hasLost(events)) || (moveLimit_ && movesMade_ >= *moveLimit_) ||
               !hasLegalMove()) {
        status_ = Status::Lost;
    }
}

void Board::uncover(Events* events) {
    forEachUsed([&](const Mechanic& mechanic, int index) {
        for (int container = 0; mechanic.whenUncovered && container < size(); ++container) {
            const Pile& pile = piles_[container];
            int& items = valueOf(index, container);
            if (items == 0 || pile.isShut) continue;
            for (int item = pile.height - pile.topRun(); item < pile.height; ++item) {
                if ((items >> item & 1) != 0)
                    report(events, {*mechanic.whenUncovered, container, item, pile.top()});
                items &= ~(1 << item);
            }
        }
    });
}

Completions Board::takeCompletions(Events* events) {
    Completions completions{.done = flown_};
    for (int index = 0; index < size(); ++index) {
        Pile& pile = piles_[index];
        if (pile.isShut || !pile.isComplete()) continue;
        completions.containers |= std::uint64_t{1} << index;
        if (pile.top() < kMaxColors) completions.colors |= 1U << pile.top();
        ++completions.done;
        if (rules_.keepsCompleted()) continue;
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
    return completions;
}

bool Board::openLocks(int container, const Completions* completions, Events* events) {
    Pile& pile = piles_[container];
    bool opened = false;
    bool isShut = false;
    forEachUsed([&](const Mechanic& mechanic, int index) {
        if (!mechanic.opens) return;
        int& value = mechanic.lockField ? pile.*mechanic.lockField : valueOf(index, container);
        if (value == 0) return;
        const bool opens = !completions || mechanic.opens(*this, container, value, *completions);
        (opens ? opened : isShut) = true;
        if (opens) value = 0;
    });
    if (opened) report(events, {isShut ? Event::Type::Unlock : Event::Type::Open, container});
    pile.isShut = isShut;
    shutCount_ -= !isShut;
    return !isShut;
}

bool Board::hasLost(Events* events) const {
    std::optional<int> item;
    forEachUsed([&](const Mechanic& mechanic, int index) {
        for (int container = 0; mechanic.loses && !item && container < size(); ++container) {
            if (valuesOf(index)[container] != 0) item = mechanic.loses(*this, container);
            if (item)
                report(events, {Event::Type::Explode, container, *item, piles_[container].places[*item]});
        }
    });
    return item.has_value();
}

int Board::disorder() const {
    constexpr int kPerShutContainer = 6;
    if (values_.empty()) return 0;
    int disorder = kPerShutContainer * shutCount_;
    forEachUsed([&](const Mechanic& mechanic, int index) {
        for (int container = 0; mechanic.disorder && container < size(); ++container) {
            if (valuesOf(index)[container] != 0) disorder += mechanic.disorder(*this, container);
        }
    });
    return disorder;
}

bool Board::isWon() const {
    return std::ranges::all_of(piles_, [&](const Pile& pile) {
        return pile.height == 0 || (rules_.win == WinRule::Full ? pile.isComplete() : pile.isUniform());
    });
}

bool Board::hasLegalMove() {
    if (piles_.empty()) return false;
    // As a rule, the move that was legal before still is.
    if (!checkPiles(piles_[witness_.from], piles_[witness_.to])) return true;
    for (witness_.to = 0; witness_.to < size(); ++witness_.to) {
        const Pile& to = piles_[witness_.to];
        if (to.room() == 0) continue;
        const ColorId top = to.top();
        for (witness_.from = 0; witness_.from < size(); ++witness_.from) {
            const Pile& from = piles_[witness_.from];
            if ((top == kNoColor || from.top() == top) && !checkPiles(from, to)) return true;
        }
    }
    witness_ = {};
    return false;
}

Place Board::place(int index) const {
    using enum Place::State;
    const Pile& pile = piles_[index];
    return {{pile.items().begin(), pile.items().end()},
            pile.gone     ? Gone
            : pile.isShut ? Lock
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

int Board::valueAt(int container, std::string_view key) const {
    int value = 0;
    forEachUsed([&](const Mechanic& mechanic, int index) {
        if (mechanic.property.key == key) value = valuesOf(index)[container];
    });
    return value;
}

std::span<const Entry> Board::entriesAt(int container, std::string_view key) const {
    // A booster's container has none.
    return authored_ && container < std::ssize(*authored_) ? entriesIn((*authored_)[container], key)
                                                           : std::span<const Entry>();
}

std::span<const Entry> Board::entriesAt(int container, const Mechanic& mechanic) const {
    return entriesAt(container, mechanic.property.key);
}

Features Board::features() const {
    Features features{spell(rules_.move), spell(rules_.win), spell(rules_.completed)};
    forEachUsed([&](const Mechanic& mechanic, int /*index*/) { features.push_back(mechanic.property.key); });
    return features;
}

bool Board::gives(int container) const {
    const Pile& pile = piles_[container];
    if (pile.height == 0 || pile.isShut || (rules_.completed == CompletedRule::Seals && pile.isComplete()))
        return false;
    for (int to = 0; to < size(); ++to) {
        if (to != container && (values_.empty() || !askMechanics({container, to}))) return true;
    }
    return false;
}

}  // namespace sw::sort

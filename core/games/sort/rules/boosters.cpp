#include "base/random.h"
#include "games/sort/rules/mechanics/bombs.h"

namespace sw::sort {

std::vector<int> Board::targetsOf(Booster booster) const {
    if (booster == Booster::Container && size() < kMaxContainers) return {0};
    std::vector<int> containers;
    for (int index = 0; index < size(); ++index) {
        const Pile& pile = piles_[index];
        if (booster == Booster::Shuffle
                ? !pile.isShut && !pile.isUniform()
                : booster == Booster::Unblock && (pile.isShut || !othersFor(booster, index).empty()))
            containers.push_back(index);
    }
    return containers;
}

std::vector<int> Board::othersFor(Booster booster, int target) const {
    std::vector<int> items;
    if (booster == Booster::Unblock)
        forEachCovered(target, kBombs.property.key, [&](const Entry& bomb) { items.push_back(bomb.at); });
    return items;
}

void Board::boost(const Boost& boost, Events* events) {
    if (boost.booster == Booster::Shuffle) {
        shuffle(boost.target, boost.seed, events);
    } else if (boost.booster == Booster::Unblock) {
        unblock(boost.target, boost.other, events);
    } else {
        for (std::ptrdiff_t end = std::ssize(values_); end > 0; end -= size())
            values_.insert(values_.begin() + end, 0);
        piles_.push_back({.capacity = std::ranges::max(piles_, {}, &Pile::capacity).capacity});
    }
    status_ = Status::Playing;
    settle(events);
}

void Board::shuffle(int container, std::uint64_t seed, Events* events) {
    Pile& pile = piles_[container];
    Random random(seed);
    Stack items(pile.items().begin(), pile.items().end());
    while (std::ranges::equal(items, pile.items())) random.shuffle(items);
    std::ranges::copy(items, pile.places.begin());
    reveal(container, events);
}

void Board::unblock(int container, std::optional<int> item, Events* events) {
    if (!item) {
        const Entry* first = nullptr;
        forEachCovered(container, kBombs.property.key, [&](const Entry& bomb) {
            if (!first || bomb.number < first->number) first = &bomb;
        });
        if (!first || (piles_[container].isShut && first->number > movesMade_))
            return void(openLocks(container, nullptr, events));
        item = first->at;
    }
    const auto bombs = std::ranges::find(mechanics(), kBombs.property.key,
                                         [](const Mechanic& each) { return each.property.key; });
    valueOf(static_cast<int>(bombs - mechanics().begin()), container) &= ~(1 << *item);
    if (events) events->push_back({Event::Type::Defuse, container, *item, piles_[container].places[*item]});
}

}  // namespace sw::sort

#pragma once

#include <algorithm>
#include <fmt/format.h>
#include <utility>

#include "sort/rules/mechanic.h"

namespace sw::sort {

inline bool openLocks(std::span<Pile> piles, int flown, Events* events) {
    int done = flown;
    for (const Pile& pile : piles) done += pile.lock == 0 && pile.isComplete();
    bool opened = false;
    for (int index = 0; index < std::ssize(piles); ++index) {
        if (piles[index].lock == 0 || piles[index].lock > done) continue;
        piles[index].lock = 0;
        opened = true;
        if (events) events->push_back({Event::Type::Open, index});
    }
    return opened;
}

inline void findLocksThatNeverOpen(const Level& level, Problems& problems) {
    // Only the items of open containers can be completed, and only in those.
    int completions = 0;
    for (int before = -1; std::exchange(before, completions) < completions;) {
        int smallest = kMaxCapacity;
        std::array<int, kMaxColors> counts{};
        for (const Container& container : level.containers) {
            if (container.lock > before) continue;
            smallest = std::min(smallest, container.capacity);
            for (const ColorId color : container.items) ++counts.at(color);
        }
        completions = 0;
        for (const int count : counts) completions += count / smallest;
    }
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        if (level.containers[index].lock <= completions) continue;
        problems.push_back(
            {Severity::Warning,
             "lock-never-opens",
             fmt::format(
                 "Container {} waits for {} completions, and at most {} are possible before it opens.",
                 index + 1, level.containers[index].lock, completions),
             {ContainerAt{index}}});
    }
}

inline constexpr Mechanic kLock{
    .property = {.key = "lock",
                 .label = "Lock",
                 .tip = "It is shut until this many containers are complete",
                 .type = Property::Type::Count,
                 .most = kMaxCount,
                 .format = 1,
                 .marker = Property::Marker::Padlock,
                 .tool = {"Lock", "O", "Each click asks for more before it opens", "lock"}},
    .get = [](const Container& container) { return container.lock; },
    .set = [](Container& container, int value) { container.lock = value; },
    .inPlay = [](const Pile& pile) { return pile.lock; },
    .settle = openLocks,
    .findProblems = findLocksThatNeverOpen,
};

}  // namespace sw::sort

#pragma once

#include <algorithm>
#include <fmt/format.h>
#include <utility>

#include "games/sort/rules/mechanic.h"

namespace sw::sort {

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
                 .lesson = "A padlock shows how many more containers you must complete to open it.",
                 .type = Property::Type::Count,
                 .most = kMaxCount,
                 .format = 1,
                 .marker = Property::Marker::Padlock,
                 .tool = {"Lock", "O", "Each click asks for more before it opens", "lock"}},
    .get = [](const Container& container) { return container.lock; },
    .set = [](Container& container, int value) { container.lock = value; },
    .inPlay = [](const Pile& pile) { return pile.lock; },
    .lockField = &Pile::lock,
    .opens = [](const Board& /*board*/, int /*container*/, int value,
                const Completions& completions) { return completions.done >= value; },
    .findProblems = findLocksThatNeverOpen,
};

}  // namespace sw::sort

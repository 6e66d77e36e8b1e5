#include "games/sort/rules/reach.h"

#include <fmt/format.h>

#include "games/sort/rules/mechanics/color_lock.h"
#include "games/sort/rules/mechanics/key_lock.h"
#include "games/sort/rules/mechanics/neighbor_lock.h"

namespace sw::sort {
namespace {

/// The containers that could ever be open. It errs toward open, and leaves counted locks to their own check.
class Reach {
public:
    explicit Reach(const Level& level) : level_(level), isOpen_(level.containers.size()) {
        for (bool grew = true; std::exchange(grew, false);) {
            for (int index = 0; index < std::ssize(isOpen_); ++index) {
                if (isOpen_[index] || !hasItsColor(index) || !hasANeighbor(index) || keeperOfAKey(index))
                    continue;
                isOpen_[index] = grew = true;
            }
        }
    }

    bool opens(int container) const { return isOpen_[container]; }

    bool hasItsColor(int container) const {
        const ColorId color = colorOfValue(valueOn(level_.containers[container], kColorLock));
        int smallest = kMaxCapacity + 1;
        std::ptrdiff_t items = 0;
        for (int index = 0; index < std::ssize(isOpen_); ++index) {
            if (!isOpen_[index]) continue;
            smallest = std::min(smallest, level_.containers[index].capacity);
            items += std::ranges::count(level_.containers[index].items, color);
        }
        return color == kNoColor || items >= smallest;
    }

    bool hasANeighbor(int container) const {
        const std::span<const Entry> others = entriesOf(container, kNeighborLock);
        return others.empty() ||
               std::ranges::any_of(others, [&](const Entry& other) { return isOpen_[other.at]; });
    }

    /// A container that never opens, and has a key that this one needs.
    std::optional<int> keeperOfAKey(int container) const {
        for (const Entry& lock : entriesOf(container, kKeyLock)) {
            for (int index = 0; index < std::ssize(isOpen_); ++index) {
                if (!isOpen_[index] &&
                    std::ranges::count(entriesOf(index, kKeys), lock.name, &Entry::name) > 0)
                    return index;
            }
        }
        return std::nullopt;
    }

private:
    std::span<const Entry> entriesOf(int container, const Mechanic& mechanic) const {
        return entriesIn(level_.containers[container].values, mechanic.property.key);
    }

    const Level& level_;
    std::vector<bool> isOpen_;
};

void warnOfLock(Problems& problems, int container, const std::string& cause) {
    problems.push_back({Severity::Warning,
                        "lock-never-opens",
                        fmt::format("Container {} never opens: {}.", container + 1, cause),
                        {ContainerAt{container}}});
}

}  // namespace

std::string whyOneStaysShut(const Level& level) {
    const Reach reach(level);
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        const Pile pile = Pile::of(level.containers[index]);
        const bool isSorted = level.rules.win == WinRule::Full ? pile.isComplete() : pile.isUniform();
        if (!reach.opens(index) && pile.height > 0 && !isSorted)
            return fmt::format("container {} is not sorted, and never opens", index + 1);
    }
    return {};
}

void findCurtainsThatNeverOpen(const Level& level, Problems& problems) {
    const Reach reach(level);
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        if (reach.hasItsColor(index)) continue;
        const ColorId color = colorOfValue(valueOn(level.containers[index], kColorLock));
        warnOfLock(
            problems, index,
            fmt::format("too few {} items are in reach to fill a container", level.info.palette.name(color)));
    }
}

void findPlasterThatNeverBreaks(const Level& level, Problems& problems) {
    const Reach reach(level);
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        if (!reach.hasANeighbor(index))
            warnOfLock(problems, index, "the containers that would open it never open themselves");
    }
}

void findKeysOutOfReach(const Level& level, Problems& problems) {
    const Reach reach(level);
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        const std::optional<int> keeper = reach.keeperOfAKey(index);
        if (!keeper) continue;
        warnOfLock(problems, index,
                   keeper == index
                       ? "its key lies behind its own lock"
                       : fmt::format("its key lies in container {}, which never opens", *keeper + 1));
    }
}

}  // namespace sw::sort

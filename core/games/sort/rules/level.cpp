#include "games/sort/rules/level.h"

#include <algorithm>
#include <utility>

#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {

Features featuresOf(const Level& level) {
    return Board(level).features();
}

std::vector<Stack> stacksOf(const Level& level) {
    std::vector<Stack> stacks(level.containers.size());
    std::ranges::transform(level.containers, stacks.begin(), &Container::items);
    return stacks;
}

std::optional<std::string> whyUnplayable(const Level& level) {
    const Parts uncolored = partsWithColor(level, kNoColor);
    if (uncolored.empty()) return std::nullopt;
    return "container " + std::to_string(std::get<Spot>(uncolored.front()).container + 1) +
           " has an item whose color is still to be given";
}

void dropLooseLinks(Level& level) {
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        Container& container = level.containers[index];
        if (container.values.empty()) continue;
        for (const Mechanic& mechanic : mechanics()) {
            const std::span<const Entry> entries = entriesIn(container.values, mechanic.property.key);
            Entries kept;
            std::ranges::copy_if(entries, std::back_inserter(kept), [&](const Entry& entry) {
                return whyLoose(level, index, mechanic.property, entry).empty();
            });
            setEntries(container.values, mechanic.property.key, std::move(kept));
        }
    }
}

bool hidesItems(const Level& level) {
    return std::ranges::any_of(Board(level).piles(), [](const Pile& pile) { return pile.faceDown != 0; });
}

void renamePieces(Level& level, const std::function<void(ColorId&)>& rename) {
    for (Container& container : level.containers) {
        std::ranges::for_each(container.items, rename);
        renameValues(container, rename);
    }
}

bool hasPart(const Level& level, const Part& part) {
    if (const auto* spot = std::get_if<Spot>(&part))
        return isIndexOf(spot->container, level.containers) &&
               isIndexOf(spot->place, level.containers[spot->container].items);
    const auto* container = std::get_if<ContainerAt>(&part);
    return container && isIndexOf(container->index, level.containers);
}

Parts partsWithColor(const Level& level, ColorId color) {
    Parts parts;
    for (int container = 0; container < std::ssize(level.containers); ++container) {
        const Stack& items = level.containers[container].items;
        for (int place = 0; place < std::ssize(items); ++place) {
            if (items[place] == color) parts.emplace_back(Spot{container, place});
        }
    }
    return parts;
}

std::optional<Level> withBoosters(Level level) {
    if (level.containers.size() == kMaxContainers) return std::nullopt;
    level.containers.push_back({std::ranges::max(level.containers, {}, &Container::capacity).capacity});
    return level;
}

}  // namespace sw::sort

#include "games/sort/exchange/mapped_sort.h"
#include "games/sort/rules/keys.h"
#include "games/sort/rules/mechanic.h"

namespace sw::sort {

namespace {

std::string hiddenPlacesOf(const Container& container) {
    std::string places;
    for (std::size_t place = 0; place < container.items.size(); ++place) {
        if (container.hidden >> place & 1) places += (places.empty() ? "" : ", ") + std::to_string(place + 1);
    }
    return places.empty() ? "none" : places;
}

}  // namespace

void addChanges(LevelChanges& changes, const Level& before, const Level& after) {
    changes.add("rules", "rules", writeRules(before.rules).onOneLine(), writeRules(after.rules).onOneLine());
    changes.add("number of containers", "containers", std::to_string(before.containers.size()),
                std::to_string(after.containers.size()));
    for (std::size_t index = 0; index < after.containers.size(); ++index) {
        const Container& now = after.containers[index];
        const Container old =
            index < before.containers.size() ? before.containers[index] : Container{now.capacity};
        const std::string name = "container " + std::to_string(index + 1);
        const auto reservedIn = [](const Container& container, const Level& level) {
            return container.only == kNoColor ? "any" : level.info.palette.name(container.only);
        };
        changes.add("capacities", name + "'s capacity", std::to_string(old.capacity),
                    std::to_string(now.capacity));
        changes.add("items", name + ":", wordsFor(old.items, before.info.palette),
                    wordsFor(now.items, after.info.palette));
        changes.add("locks", name + "'s lock", std::to_string(old.lock), std::to_string(now.lock));
        changes.add("face-down items", name + "'s face-down places", hiddenPlacesOf(old),
                    hiddenPlacesOf(now));
        changes.add("reserved containers", name + " takes", reservedIn(old, before), reservedIn(now, after));
        changes.addValues(name + ":", old, before.info.palette, now, after.info.palette);
    }
}

}  // namespace sw::sort

#include "games/sort/rules/links.h"

#include <fmt/format.h>

#include "games/sort/rules/mechanics/key_lock.h"

namespace sw::sort {

std::set<std::string> keyNamesIn(const Level& level) {
    std::set<std::string> names;
    for (const Container& container : level.containers) {
        for (const Entry& key : entriesIn(container.values, kKeys.property.key)) names.insert(key.name);
    }
    return names;
}

void followOrder(Container& container, const std::vector<int>& order) {
    for (const Mechanic& mechanic : mechanics()) {
        if (container.values.empty() || mechanic.property.type != Property::Type::Containers) continue;
        Entries kept;
        for (const Entry& other : entriesIn(container.values, mechanic.property.key)) {
            if (const auto place = std::ranges::find(order, other.at); place != order.end())
                kept.push_back({static_cast<int>(place - order.begin())});
        }
        setEntries(container.values, mechanic.property.key, std::move(kept));
    }
}

std::string whyLoose(const Level& level, int container, const Property& property, const Entry& entry) {
    if (property.listsItems() && !isIndexOf(entry.at, level.containers[container].items))
        return fmt::format("there is no item at place {}, counted from 0", entry.at);
    if (property.type == Property::Type::Name && !keyNamesIn(level).contains(entry.name))
        return fmt::format("no item has a key named \"{}\"", entry.name);
    if (property.type != Property::Type::Containers) return "";
    if (entry.at == container) return "a container cannot open itself";
    return isIndexOf(entry.at, level.containers)
               ? ""
               : fmt::format("there is no container {}, counted from 0", entry.at);
}

std::string whyLinksFail(const Level& level) {
    for (int index = 0; index < std::ssize(level.containers); ++index) {
        for (const Mechanic& mechanic : mechanics()) {
            for (const Entry& entry : entriesIn(level.containers[index].values, mechanic.property.key)) {
                if (const std::string cause = whyLoose(level, index, mechanic.property, entry);
                    !cause.empty())
                    return fmt::format("in \"{}\" of container {}, {}", mechanic.property.key, index + 1,
                                       cause);
            }
        }
    }
    return "";
}

}  // namespace sw::sort

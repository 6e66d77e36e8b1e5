#include "games/sort/author/list_edits.h"

#include "base/edit_error.h"
#include "games/sort/author/part_edits.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanics/bombs.h"

namespace sw::sort {
namespace {

/// The one after `now`; the first if `now` is not among them, and nothing after the last.
Entries choiceAfter(const std::vector<Entries>& choices, const Entries& now) {
    const auto found = std::ranges::find(choices, now);
    const auto next = found == choices.end() ? choices.begin() : found + 1;
    return next == choices.end() ? Entries() : *next;
}

std::vector<Entries> linkChoices(const Level& level, int container, const Property& property) {
    std::vector<Entries> choices;
    if (property.type == Property::Type::Name) {
        for (const std::string& name : keyNamesIn(level)) choices.push_back({{.name = name}});
        if (choices.empty()) throw EditError("Put a key on an item first.");
        return choices;
    }
    Entries neighbors;
    for (const int other : {container - 1, container + 1}) {
        if (isIndexOf(other, level.containers)) neighbors.push_back({other});
    }
    if (neighbors.size() == 2) return {neighbors, {neighbors[0]}, {neighbors[1]}};
    return {neighbors};
}

std::optional<Entry> nextOnItem(const Level& level, Spot spot, const Property& property) {
    constexpr int kMovesPerCover = 3;
    constexpr int kSpareMoves = 2;
    const Entry* now = itemEntry(level, spot, property);
    if (property.type == Property::Type::CountedItems) {
        const int covers =
            movesToUncover(Pile::of(level.containers[spot.container]), spot.place, level.rules);
        return now ? std::nullopt : std::optional(Entry{.number = kMovesPerCover * covers + kSpareMoves});
    }
    const std::size_t next = now ? std::ranges::find(kKeyNames, now->name) - kKeyNames.begin() + 1 : 0;
    return next < kKeyNames.size() ? std::optional(Entry{.name = std::string(kKeyNames[next])})
                                   : std::nullopt;
}

}  // namespace

const Entry* itemEntry(const Level& level, Spot spot, const Property& property) {
    const std::span<const Entry> entries = entriesIn(level.containers[spot.container].values, property.key);
    const auto found = std::ranges::find(entries, spot.place, &Entry::at);
    return found == entries.end() ? nullptr : &*found;
}

void setItemEntry(Level& level, Spot spot, const Property& property, std::optional<Entry> entry) {
    const Entry* old = itemEntry(level, spot, property);
    const std::string oldName = old ? old->name : "";
    PropertyValues& values = level.containers[spot.container].values;
    Entries entries = copyOfEntries(values, property.key);
    std::erase_if(entries, [&](const Entry& each) { return each.at == spot.place; });
    if (entry) entries.emplace_back(*entry).at = spot.place;
    setEntries(values, property.key, std::move(entries));
    if (!entry || oldName.empty() || keyNamesIn(level).contains(oldName)) return;
    for (Container& container : level.containers) {
        for (auto& [key, list] : container.values) {
            for (Entry& lock : list) lock.name = lock.name == oldName ? entry->name : lock.name;
        }
    }
}

void setLinks(Level& level, int container, const Property& property, Entries entries) {
    for (const Entry& entry : entries) {
        if (whyLoose(level, container, property, entry).empty()) continue;
        throw EditError(property.type == Property::Type::Name ? "No item has that key."
                        : entry.at == container
                            ? "A container cannot open itself."
                            : "There is no container " + std::to_string(entry.at + 1LL) + ".");
    }
    setEntries(level.containers[container].values, property.key, std::move(entries));
}

void stepList(Level& level, const Part& part, const Property& property) {
    if (!property.listsItems()) {
        const int container = *holderAt(level, part);
        setLinks(level, container, property,
                 choiceAfter(linkChoices(level, container, property),
                             copyOfEntries(level.containers[container].values, property.key)));
    } else if (itemBitAt(level, part) != 0) {
        setItemEntry(level, std::get<Spot>(part), property,
                     nextOnItem(level, std::get<Spot>(part), property));
    }
}

}  // namespace sw::sort

#include "games/sort/rules/mechanic.h"

namespace sw::sort {
namespace {

/// Returns whether the number of moves made matters to one of them.
bool appendEntries(std::string& part, const Property& property, int value, std::span<const Entry> entries) {
    for (const Entry& entry : entries) {
        if (property.listsItems() && (value >> entry.at & 1) == 0) continue;
        for (const int number : {entry.at + 1, entry.number, static_cast<int>(entry.name.size())})
            appendNumber(part, number);
        part += entry.name;
    }
    part += '\0';
    return property.type == Property::Type::CountedItems;
}

}  // namespace

std::uint64_t Board::awaited() const {
    std::uint64_t containers = 0;
    for (const Mechanic& mechanic : mechanics()) {
        for (int index = 0; mechanic.property.type == Property::Type::Containers && index < size(); ++index) {
            if (valueAt(index, mechanic) == 0) continue;
            for (const Entry& other : entriesAt(index, mechanic)) containers |= std::uint64_t{1} << other.at;
        }
    }
    return containers;
}

std::string Board::key() const {
    const std::uint64_t named = values_.empty() ? 0 : awaited();
    bool countsMoves = false;
    std::vector<std::string> parts(piles_.size());
    for (int index = 0; index < size(); ++index) {
        const Pile& pile = piles_[index];
        std::string& part = parts[index];
        appendNumber(part, pile.gone ? 0 : pile.capacity);
        if (pile.gone) continue;
        for (const int number :
             {pile.height, pile.lock, valueOfColor(pile.only), (named >> index & 1) != 0 ? index + 1 : 0})
            appendNumber(part, number);
        part.append(pile.items().begin(), pile.items().end());
        for (std::uint32_t left = values_.empty() ? 0 : used_; left != 0; left &= left - 1) {
            const Mechanic& mechanic = mechanics()[std::countr_zero(left)];
            const int value = valuesOf(std::countr_zero(left))[index];
            appendNumber(part, static_cast<std::uint32_t>(value));
            if (value != 0 && mechanic.property.isList())
                countsMoves |= appendEntries(part, mechanic.property, value, entriesAt(index, mechanic));
        }
    }
    std::ranges::sort(parts);
    std::string key;
    for (const std::string& part : parts) key += part;
    // Only locks count what has flown.
    if (std::ranges::any_of(piles_, &Pile::lock)) appendNumber(key, flown_);
    if (countsMoves) appendNumber(key, movesMade_);
    return key;
}

}  // namespace sw::sort

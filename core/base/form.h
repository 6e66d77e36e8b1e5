#pragma once

#include <cstdint>
#include <numeric>
#include <string_view>
#include <vector>

#include "base/property.h"
#include "base/random.h"

namespace sw {

/// A level's gameplay as numbers. Stored approvals depend on them, so a level's numbers must never change.
using Form = std::vector<std::int64_t>;

inline std::uint64_t mixedHash(std::uint64_t hash, std::uint64_t value) {
    return Random(hash * 31 + value).next();
}

inline std::uint64_t hashOfText(std::string_view text) {
    return std::accumulate(text.begin(), text.end(), std::uint64_t{0},
                           [](std::uint64_t hash, unsigned char letter) { return mixedHash(hash, letter); });
}

/// A property with no field of its own adds its key and value, and only where it is set.
template <class Holder, class NameColor>
void appendValues(Form& form, const Holder& holder, NameColor name) {
    if (holder.values.empty()) return;
    for (const auto& mechanic : mechanicsOf(holder)) {
        const int value = mechanic.get ? 0 : valueOn(holder, mechanic);
        if (value == 0) continue;
        form.push_back(static_cast<std::int64_t>(hashOfText(mechanic.property.key)));
        form.push_back(mechanic.property.type == Property::Type::Color ? name(colorOfValue(value)) : value);
        if (!mechanic.property.isList()) continue;
        for (const Entry& entry : entriesIn(holder.values, mechanic.property.key))
            form.insert(form.end(),
                        {entry.at, entry.number, static_cast<std::int64_t>(hashOfText(entry.name))});
    }
}

}  // namespace sw

#pragma once

#include <string>

#include "base/property.h"
#include "json/common_keys.h"

namespace sw {

/// `items` is how many the holder has.
int readProperty(const json::Value& value, const Property& property, int items, Palette& palette);
std::string writeProperty(int value, const Property& property, const Palette& palette);
Entries readEntries(const json::Value& value, const Property& property, int items);
std::string writeEntries(std::span<const Entry> entries, const Property& property);

/// The keys of a later format are left to be kept as someone's own.
template <class Holder>
void readProperties(json::Object& keys, Holder& holder, const Stack& items, int format, Palette& palette) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        const auto stored =
            mechanic.property.format <= format ? keys.take(mechanic.property.key) : std::nullopt;
        if (!stored) continue;
        const auto count = static_cast<int>(items.size());
        if (mechanic.property.isList()) {
            setEntries(holder.values, mechanic.property.key, readEntries(*stored, mechanic.property, count));
            continue;
        }
        const int value = readProperty(*stored, mechanic.property, count, palette);
        if (value == 0) continue;
        if (holder.values.contains(mechanic.property.excludes))
            stored->fail("it cannot be set together with \"" + std::string(mechanic.property.excludes) +
                         "\"");
        if (const std::string conflict =
                mechanic.conflictWith ? mechanic.conflictWith(holder, mechanic.property) : "";
            !conflict.empty())
            stored->fail(conflict);
        setValue(holder, mechanic, value);
    }
}

template <class Holder>
void writeProperties(json::ObjectWriter& keys, const Holder& holder, const Palette& palette) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        const Property& property = mechanic.property;
        if (const int value = valueOn(holder, mechanic); value != 0)
            keys.raw(property.key, property.isList()
                                       ? writeEntries(entriesIn(holder.values, property.key), property)
                                       : writeProperty(value, property, palette));
    }
}

/// An object's unknown keys, and the names to which format 2 gives a meaning there.
struct OwnKeys {
    ExtraKeys* keys = nullptr;
    std::vector<std::string_view> reserved;
};

}  // namespace sw

#pragma once

#include <string>

#include "base/property.h"
#include "json/common_keys.h"

namespace sw {

/// `items` is how many the holder has.
int readProperty(const json::Value& value, const Property& property, int items, Palette& palette);
std::string writeProperty(int value, const Property& property, const Palette& palette);

/// The keys of a later format are left to be kept as someone's own.
template <class Holder>
void readProperties(json::Object& keys, Holder& holder, const Stack& items, int format, Palette& palette) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        const auto stored =
            mechanic.property.format <= format ? keys.take(mechanic.property.key) : std::nullopt;
        const int value =
            stored ? readProperty(*stored, mechanic.property, static_cast<int>(items.size()), palette) : 0;
        if (value == 0) continue;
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
        if (const int value = valueOn(holder, mechanic); value != 0)
            keys.raw(mechanic.property.key, writeProperty(value, mechanic.property, palette));
    }
}

/// An object's unknown keys, and the names to which format 2 gives a meaning there.
struct OwnKeys {
    ExtraKeys* keys = nullptr;
    std::vector<std::string_view> reserved;
};

}  // namespace sw

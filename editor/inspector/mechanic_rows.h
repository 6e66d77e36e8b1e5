#pragma once

#include "base/property.h"
#include "inspector/color_rows.h"

namespace sw {

inline Caption captionOf(const Property& property) {
    return {QString::fromUtf8(property.label), QString::fromUtf8(property.tip)};
}

/// The mechanic's row for those containers or cells. It shows the last one's value, and sets them all.
template <class Kind, class Mechanic>
void describeMechanic(PropertyList& properties, Kind& level, const std::vector<int>& holders,
                      const Mechanic& mechanic, const ThemeColors& swatches) {
    const Property& property = mechanic.property;
    int value = valueOn(holdersOf(level)[holders.back()], mechanic);
    if (bool isSet = value != 0;
        property.type == Property::Type::Flag && properties.flag(captionOf(property), isSet)) {
        value = isSet;
    } else if (ColorId color = colorOfValue(value);
               property.type == Property::Type::Color &&
               chooseColor(properties, captionOf(property), color, "Any color", level.info, swatches)) {
        value = valueOfColor(color);
    } else if (property.type != Property::Type::Count ||
               !properties.count(captionOf(property), value, 0, property.most, "None")) {
        return;
    }
    for (const int holder : holders) setValue(holdersOf(level)[holder], mechanic, value);
}

}  // namespace sw

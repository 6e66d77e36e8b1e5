#pragma once

#include "base/edit_error.h"
#include "base/features.h"
#include "base/level_info.h"
#include "base/property.h"
#include "level/level.h"
#include "theme/theme.h"
#include "window/widgets/property_list.h"

namespace sw {

/// A row that chooses one of the swatches, or `none` for kNoColor. Throws EditError if the level has no room
/// for another color.
bool chooseColor(PropertyList& properties, const Caption& caption, ColorId& color, const QString& none,
                 LevelInfo& info, const std::vector<ThemeColor>& swatches);

/// A color's name, short enough for a row's label.
QString labelOf(const LevelInfo& info, ColorId color);

inline Caption captionOf(const Property& property) {
    return {QString::fromUtf8(property.label), QString::fromUtf8(property.tip)};
}

/// A row for each mechanic that a generator can scatter over levels of that game.
inline void describeCounts(PropertyList& properties, MechanicCounts& counts, const Level& game) {
    for (const Property* property : scatteredProperties(game)) {
        const std::string key(property->key);
        const QString name = QString::fromUtf8(property->tool.name);
        properties.count({name.front() + name.mid(1).toLower(), QObject::tr("How many each level has")},
                         counts[key], 0, kMaxContainers, QObject::tr("None"));
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
}

/// The mechanic's row for those containers or cells. It shows the last one's value, and sets them all.
template <class Kind, class Mechanic>
void describeMechanic(PropertyList& properties, Kind& level, const std::vector<int>& holders,
                      const Mechanic& mechanic, const ThemeColors& swatches) {
    const Property& property = mechanic.property;
    if (!mechanic.set && mechanic.conflictWith &&
        !mechanic.conflictWith(holdersOf(level)[holders.back()], property).empty())
        return;
    int value = valueOn(holdersOf(level)[holders.back()], mechanic);
    if (bool isSet = value != 0;
        property.type == Property::Type::Flag && properties.flag(captionOf(property), isSet)) {
        value = isSet;
    } else if (ColorId color = colorOfValue(value);
               property.type == Property::Type::Color &&
               chooseColor(properties, captionOf(property), color,
                           property.marker == Property::Marker::Curtain ? QObject::tr("None")
                                                                        : QObject::tr("Any color"),
                           level.info, swatches)) {
        value = valueOfColor(color);
    } else if (property.type != Property::Type::Count ||
               !properties.count(captionOf(property), value, 0, property.most, QObject::tr("None"))) {
        return;
    }
    for (const int holder : holders) setChecked(holdersOf(level)[holder], mechanic, value);
}

}  // namespace sw

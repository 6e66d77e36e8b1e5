#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/extra_keys.h"
#include "base/game.h"

namespace sw {

/// A straight line of a glyph, in a square from -1 to 1 with y upward.
struct GlyphLine {
    float x1 = 0;
    float y1 = 0;
    float x2 = 0;
    float y2 = 0;
};

/// What a mechanic keeps on a container or a cell, and how the product presents that. Its value is a whole
/// number, and 0 means that it is not set. A list's value is its length, or a bit for each of its items.
struct Property {
    enum class Type {
        Flag,
        Count,
        Color,  ///< the color's id plus 1
        Items,  ///< bit N is for the item at place N
        // These keep a list of entries.
        Containers,    ///< other containers, each as an entry's `at`
        Name,          ///< one entry, with a name
        NamedItems,    ///< items, each with a name
        CountedItems,  ///< items, each with a number of moves
    };
    /// A badge shows the glyph. The pieces, or the container's color, show one that has no marker.
    enum class Marker { None, Badge, Padlock, Planks, Ice, Grass, Curtain, Plaster, Keyhole, Bomb };
    struct Tool {
        std::string_view name;
        std::string_view shortcut;
        std::string_view tip;
        /// Without one, the glyph is the icon.
        std::string_view icon;
    };
    struct OwnRefusal {
        int number = 0;
        const char* words = nullptr;
    };

    std::string_view key;
    std::string_view label;
    std::string_view tip;
    /// For a player who meets it for the first time.
    std::string_view lesson;
    Type type = Type::Flag;
    int most = 1;
    /// The lowest file format that can hold it.
    int format = 2;
    Marker marker = Marker::Badge;
    std::span<const GlyphLine> glyph;
    Tool tool;
    OwnRefusal refusal;
    /// The key of a property that cannot be set together with this one.
    std::string_view excludes;

    constexpr bool isList() const { return type >= Type::Containers; }
    constexpr bool listsItems() const { return type >= Type::NamedItems; }
};

/// A property that is no list has one, with its value as the number.
struct Entry {
    int at = 0;
    int number = 0;
    std::string name;
    ExtraKeys extra;

    friend bool operator==(const Entry&, const Entry&) = default;
    // Not <=>, which libc++ 16 lacks for containers.
    friend bool operator<(const Entry& a, const Entry& b) {
        return std::tie(a.at, a.number, a.name, a.extra) < std::tie(b.at, b.number, b.name, b.extra);
    }
};

/// In rising order.
using Entries = std::vector<Entry>;

/// By key: the values of the mechanics that have no field of their own.
using PropertyValues = std::map<std::string_view, Entries>;

inline std::span<const Entry> entriesIn(const PropertyValues& values, std::string_view key) {
    const auto found = values.find(key);
    return found == values.end() ? std::span<const Entry>() : found->second;
}

inline Entries copyOfEntries(const PropertyValues& values, std::string_view key) {
    const std::span<const Entry> entries = entriesIn(values, key);
    return {entries.begin(), entries.end()};
}

inline void setEntries(PropertyValues& values, std::string_view key, Entries entries) {
    std::ranges::sort(entries, std::less());
    entries.empty() ? void(values.erase(key)) : void(values[key] = std::move(entries));
}

inline int valueIn(const PropertyValues& values, const Property& property) {
    const std::span<const Entry> entries = entriesIn(values, property.key);
    if (!property.isList()) return entries.empty() ? 0 : entries.front().number;
    if (!property.listsItems()) return static_cast<int>(entries.size());
    std::uint32_t items = 0;
    for (const Entry& entry : entries) items |= 1U << entry.at;
    return static_cast<int>(items);
}

inline int valueOfColor(ColorId color) {
    return color == kNoColor ? 0 : color + 1;
}
inline ColorId colorOfValue(int value) {
    return value == 0 ? kNoColor : static_cast<ColorId>(value - 1);
}

/// These work on the `Mechanic` of either game, and on its containers or cells.
template <class Mechanic, class Holder>
int valueOn(const Holder& holder, const Mechanic& mechanic) {
    return mechanic.get ? mechanic.get(holder) : valueIn(holder.values, mechanic.property);
}

/// A list can only be emptied this way.
template <class Mechanic, class Holder>
void setValue(Holder& holder, const Mechanic& mechanic, int value) {
    if (mechanic.set) {
        mechanic.set(holder, value);
    } else if (value == 0) {
        holder.values.erase(mechanic.property.key);
    } else {
        holder.values[mechanic.property.key] = {{.number = value}};
        holder.values.erase(mechanic.property.excludes);
    }
}

template <class Holder, class Rename>
void renameValues(Holder& holder, const Rename& rename) {
    for (const auto& mechanic : mechanicsOf(holder)) {
        if (mechanic.property.type != Property::Type::Color) continue;
        ColorId color = colorOfValue(valueOn(holder, mechanic));
        rename(color);
        setValue(holder, mechanic, valueOfColor(color));
    }
}

}  // namespace sw

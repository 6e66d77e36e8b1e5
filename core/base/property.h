#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "base/game.h"

namespace sw {

/// A straight line of a glyph, in a square from -1 to 1 with y upward.
struct GlyphLine {
    float x1 = 0;
    float y1 = 0;
    float x2 = 0;
    float y2 = 0;
};

/// What a mechanic keeps on a container or a cell, and how the product presents that. Every value is a whole
/// number, and 0 means that it is not set.
struct Property {
    enum class Type {
        Flag,
        Count,
        Color,  ///< the color's id plus 1
        Items,  ///< bit N is for the item at place N
    };
    /// A badge shows the glyph. The pieces, or the container's color, show one that has no marker.
    enum class Marker { None, Badge, Padlock, Planks, Ice };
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
    Type type = Type::Flag;
    int most = 1;
    /// The lowest file format that can hold it.
    int format = 2;
    Marker marker = Marker::Badge;
    std::span<const GlyphLine> glyph;
    Tool tool;
    OwnRefusal refusal;
};

/// By key: the values of the mechanics that have no field of their own.
using PropertyValues = std::map<std::string_view, int>;

/// A property that is set on a place, for a view to draw.
struct Mark {
    const Property* property = nullptr;
    int place = 0;
    int value = 0;
};

using Marks = std::vector<Mark>;

inline int valueOfColor(ColorId color) {
    return color == kNoColor ? 0 : color + 1;
}
inline ColorId colorOfValue(int value) {
    return value == 0 ? kNoColor : static_cast<ColorId>(value - 1);
}

/// These work on the `Mechanic` of either game, and on its containers or cells.
template <class Mechanic, class Holder>
int valueOn(const Holder& holder, const Mechanic& mechanic) {
    if (mechanic.get) return mechanic.get(holder);
    const auto found = holder.values.find(mechanic.property.key);
    return found == holder.values.end() ? 0 : found->second;
}

template <class Mechanic, class Holder>
void setValue(Holder& holder, const Mechanic& mechanic, int value) {
    if (mechanic.set) {
        mechanic.set(holder, value);
    } else if (value == 0) {
        holder.values.erase(mechanic.property.key);
    } else {
        holder.values[mechanic.property.key] = value;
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

/// Every property that is set in a level of one game, as it was authored.
template <class Level>
Marks marksIn(const Level& level) {
    Marks marks;
    for (int place = 0; const auto& holder : holdersOf(level)) {
        for (const auto& mechanic : mechanicsOf(level)) {
            if (const int value = valueOn(holder, mechanic); value != 0)
                marks.push_back({&mechanic.property, place, value});
        }
        ++place;
    }
    return marks;
}

/// The same in play.
template <Game Board>
Marks marksOn(const Board& board) {
    Marks marks;
    for (int place = 0; place < board.places(); ++place) {
        for (const auto& mechanic : mechanicsOf(board)) {
            if (const int value = board.valueAt(place, mechanic); value != 0)
                marks.push_back({&mechanic.property, place, value});
        }
    }
    return marks;
}

}  // namespace sw

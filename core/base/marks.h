#pragma once

#include <array>

#include "base/property.h"

namespace sw {

/// A property that is set on a place, or one entry of its list, for a view to draw.
struct Mark {
    const Property* property = nullptr;
    int place = 0;
    /// Of an entry: the other container's index, or the moves that are left.
    int value = 0;
    /// From the bottom; -1 unless it lies on an item.
    int item = -1;
    std::string name;
};

/// The names that the tools give to keys, in this order.
inline constexpr std::array<std::string_view, 4> kKeyNames{"gold", "silver", "copper", "jade"};

/// Which of their looks a key has. Another name may share one.
inline std::size_t lookOfKey(std::string_view name) {
    const auto known = static_cast<std::size_t>(std::ranges::find(kKeyNames, name) - kKeyNames.begin());
    return known < kKeyNames.size() || name.empty()
               ? known % kKeyNames.size()
               : 1 + static_cast<unsigned char>(name.back()) % (kKeyNames.size() - 1);
}

using Marks = std::vector<Mark>;

inline bool hasExploded(const Marks& marks) {
    return std::ranges::any_of(marks, [](const Mark& mark) {
        return mark.property->marker == Property::Marker::Bomb && mark.value == 0;
    });
}

/// For a player's eyes: each padlock with what is still to be done, in place of its whole count.
inline Marks withLocksCountedDown(Marks marks, int done) {
    for (Mark& mark : marks) {
        if (mark.property->marker == Property::Marker::Padlock &&
            mark.property->type == Property::Type::Count)
            mark.value = std::max(1, mark.value - done);
    }
    return marks;
}

inline void addMarks(Marks& marks, const Property& property, int place, int value,
                     std::span<const Entry> entries, int movesMade = 0) {
    if (value == 0) return;
    if (!property.isList()) return marks.push_back({&property, place, value});
    for (const Entry& entry : entries) {
        if (!property.listsItems()) {
            marks.push_back({&property, place, entry.at, -1, entry.name});
        } else if ((value >> entry.at & 1) != 0) {
            marks.push_back({&property, place, std::max(0, entry.number - movesMade), entry.at, entry.name});
        }
    }
}

/// Every property that is set in a level of one game, as it was authored.
template <class Level>
Marks marksIn(const Level& level) {
    Marks marks;
    for (int place = 0; const auto& holder : holdersOf(level)) {
        for (const auto& mechanic : mechanicsOf(level)) {
            addMarks(marks, mechanic.property, place, valueOn(holder, mechanic),
                     entriesIn(holder.values, mechanic.property.key));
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
            addMarks(marks, mechanic.property, place, board.valueAt(place, mechanic),
                     board.entriesAt(place, mechanic), board.movesMade());
        }
    }
    return marks;
}

}  // namespace sw

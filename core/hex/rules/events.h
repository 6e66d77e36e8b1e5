#pragma once

#include <vector>

#include "base/palette.h"

namespace sw::hex {

/// Something that happened in a turn. Cells are indices in cell order.
struct Event {
    enum class Type {
        Transfer,  ///< `count` tiles of `color` went from `cell` to `to`
        Clear,     ///< `count` tiles of `color` left `cell`
        Crack,     ///< wood or ice lost a layer and has `count` left
        Open,
    };
    Type type = Type::Transfer;
    /// The index, within the turn, of the step that this event belongs to.
    int chain = 0;
    int cell = 0;
    int to = 0;
    ColorId color = kNoColor;
    int count = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

/// A turn in figures.
struct Cascade {
    int steps = 0;
    int tilesMoved = 0;
    int tilesCleared = 0;
};

}  // namespace sw::hex

#pragma once

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/turn.h"

namespace sw::hex {

inline void crackNeighbors(Turn& turn, int cleared, ColorId color) {
    const Field& field = turn.field();
    if (field.obstacleLayers() == 0) return;
    for (const int cell : field.layout().neighbors[cleared]) {
        if (cell == field.layout().cellCount() || !field.isObstacle(cell)) continue;
        if (const ColorId needed = field.layout().needs[cell]; needed == kNoColor || needed == color)
            turn.crack(cell);
    }
}

inline constexpr Mechanic kWood = blocking<Blocker::Wood>({
    .property = {.key = "wood",
                 .label = "Wood",
                 .tip = "It holds nothing, and loses a layer at each clear beside it",
                 .lesson = "Wood blocks its cell. Clear tiles beside it to break it.",
                 .type = Property::Type::Count,
                 .most = kMaxCellStrength,
                 .format = 1,
                 .marker = Property::Marker::Planks,
                 .tool = {"Wood", "W", "Each click adds a layer", "wood"}},
    .afterClear = crackNeighbors,
});

inline constexpr Mechanic kIce = blocking<Blocker::Ice>({
    .property = {.key = "ice",
                 .label = "Ice",
                 .tip = "It freezes its stack, and loses a layer at each clear beside it",
                 .lesson = "Ice freezes its stack. Clear tiles beside it to crack it.",
                 .type = Property::Type::Count,
                 .most = kMaxCellStrength,
                 .format = 1,
                 .marker = Property::Marker::Ice,
                 .tool = {"Ice", "I", "Each click adds a layer", "ice"}},
    .afterClear = crackNeighbors,
});

}  // namespace sw::hex

#pragma once

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/turn.h"

namespace sw::hex {

inline constexpr std::array<GlyphLine, 4> kBlades{{{0, -0.8F, 0, 0.85F},
                                                   {-0.3F, -0.8F, -0.8F, 0.35F},
                                                   {0.3F, -0.8F, 0.8F, 0.35F},
                                                   {-0.8F, -0.8F, 0.8F, -0.8F}}};

inline constexpr Mechanic kGrass{
    .property = {.key = "grass",
                 .label = "Grass",
                 .tip = "It closes nothing, and loses a layer at each clear on this cell",
                 .lesson = "Clear tiles on grass to mow it.",
                 .type = Property::Type::Count,
                 .most = kMaxCellStrength,
                 .marker = Property::Marker::Grass,
                 .glyph = kBlades,
                 .tool = {"Grass", "G", "Each click adds a layer"}},
    .inPlay = [](const Field& field, int cell) { return field.ground(cell).grass; },
    .afterClear =
        [](Turn& turn, int cleared, ColorId /*color*/) {
            if (turn.field().ground(cleared).grass > 0) turn.mow(cleared);
        },
};

}  // namespace sw::hex

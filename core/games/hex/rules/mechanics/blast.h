#pragma once

#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/turn.h"

namespace sw::hex {

inline constexpr std::array<GlyphLine, 6> kRays{{{0.35F, 0, 1, 0},
                                                 {-0.35F, 0, -1, 0},
                                                 {0.18F, 0.3F, 0.5F, 0.87F},
                                                 {-0.18F, 0.3F, -0.5F, 0.87F},
                                                 {0.18F, -0.3F, 0.5F, -0.87F},
                                                 {-0.18F, -0.3F, -0.5F, -0.87F}}};

inline constexpr Mechanic kBlast{
    .property = {.key = "blast",
                 .label = "Blast",
                 .tip = "The first clear on this cell also removes the stacks around it",
                 .lesson = "The first clear on a blast cell also blows away the stacks around it.",
                 .glyph = kRays,
                 .tool = {"Blast Cell", "M", "The first clear on it also removes the stacks around it"}},
    .inPlay = [](const Field& field, int cell) { return static_cast<int>(field.ground(cell).blasts); },
    .afterClear =
        [](Turn& turn, int cleared, ColorId /*color*/) {
            if (turn.field().ground(cleared).blasts) turn.blastAround(cleared);
        },
};

}  // namespace sw::hex

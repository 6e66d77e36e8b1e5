#pragma once

#include "sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 4> kArrowIntoTray{{{0, 0.9F, 0, -0.3F},
                                                          {-0.55F, 0.25F, 0, -0.3F},
                                                          {0.55F, 0.25F, 0, -0.3F},
                                                          {-0.75F, -0.8F, 0.75F, -0.8F}}};

inline constexpr Mechanic kReceiveOnly{
    .property = {.key = "receiveOnly",
                 .label = "Receives only",
                 .tip = "It takes items, but never gives",
                 .glyph = kArrowIntoTray,
                 .tool = {"Receive Only", "T", "Lets a container take items, but never give"},
                 .refusal = {16, "nothing may leave it"}},
    .refuses = [](std::span<const int> values, Move move) { return values[move.from] != 0; },
};

}  // namespace sw::sort

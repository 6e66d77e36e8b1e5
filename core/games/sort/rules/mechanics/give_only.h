#pragma once

#include "games/sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 4> kArrowOutOfTray{
    {{0, 0.9F, 0, -0.3F}, {-0.55F, 0.35F, 0, 0.9F}, {0.55F, 0.35F, 0, 0.9F}, {-0.75F, -0.8F, 0.75F, -0.8F}}};

inline constexpr Mechanic kGiveOnly{
    .property = {.key = "giveOnly",
                 .label = "Gives only",
                 .tip = "It gives items, but never takes",
                 .lesson = "A container with an arrow up gives pieces, but takes none.",
                 .glyph = kArrowOutOfTray,
                 .tool = {"Give Only", "G", "Lets a container give items, but never take"},
                 .refusal = {17, "nothing may enter it"},
                 .excludes = "receiveOnly"},
    .refuses = [](std::span<const int> values, Move move) { return values[move.to] != 0; },
};

}  // namespace sw::sort

#pragma once

#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/reach.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 5> kDrapes{{{-0.9F, 0.8F, 0.9F, 0.8F},
                                                   {-0.7F, 0.8F, -0.7F, -0.85F},
                                                   {-0.1F, 0.8F, -0.7F, -0.3F},
                                                   {0.7F, 0.8F, 0.7F, -0.85F},
                                                   {0.1F, 0.8F, 0.7F, -0.3F}}};

inline constexpr Mechanic kColorLock{
    .property = {.key = "lockColor",
                 .label = "Curtain",
                 .tip = "It is shut until a container is complete in this color",
                 .lesson = "A curtain lifts once you complete a container in its color.",
                 .type = Property::Type::Color,
                 .marker = Property::Marker::Curtain,
                 .glyph = kDrapes,
                 .tool = {"Curtain", "C", "Shuts a container until the brush's color is complete"}},
    .opens =
        [](const Board& /*board*/, int /*container*/, int value, const Completions& completions) {
            return (completions.colors >> colorOfValue(value) & 1) != 0;
        },
    .findProblems = findCurtainsThatNeverOpen,
};

}  // namespace sw::sort

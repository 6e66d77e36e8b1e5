#pragma once

#include <fmt/format.h>

#include "games/sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr std::array<GlyphLine, 4> kArrowIntoTray{{{0, 0.9F, 0, -0.3F},
                                                          {-0.55F, 0.25F, 0, -0.3F},
                                                          {0.55F, 0.25F, 0, -0.3F},
                                                          {-0.75F, -0.8F, 0.75F, -0.8F}}};

inline std::string whyOneStaysMixed(const Level& level) {
    for (int index = 0; const Container& container : level.containers) {
        ++index;
        if (container.values.contains("receiveOnly") && !Pile::of(container).isUniform())
            return fmt::format("container {} holds several colors, and never gives", index);
    }
    return "";
}

inline constexpr Mechanic kReceiveOnly{
    .property = {.key = "receiveOnly",
                 .label = "Receives only",
                 .tip = "It takes items, but never gives",
                 .lesson = "A container with an arrow down takes pieces, but gives none back.",
                 .glyph = kArrowIntoTray,
                 .tool = {"Receive Only", "T", "Lets a container take items, but never give"},
                 .refusal = {16, "nothing may leave it"},
                 .excludes = "giveOnly"},
    .refuses = [](std::span<const int> values, Move move) { return values[move.from] != 0; },
    .whyHopeless = whyOneStaysMixed,
};

}  // namespace sw::sort

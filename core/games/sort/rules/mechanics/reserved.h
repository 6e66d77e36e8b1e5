#pragma once

#include "games/sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr Mechanic kReserved{
    .property =
        {.key = "only",
         .label = "Only color",
         .tip = "The one color that it accepts. Set to red, it refuses a blue item even when it is empty",
         .lesson = "A container with a color mark takes only that color.",
         .type = Property::Type::Color,
         .format = 1,
         .marker = Property::Marker::None,
         .tool = {"Reserve", "N", "Lets a container take only the brush's color", "reserve"}},
    .get = [](const Container& container) { return valueOfColor(container.only); },
    .set = [](Container& container, int value) { container.only = colorOfValue(value); },
    .inPlay = [](const Pile& pile) { return valueOfColor(pile.only); },
};

}  // namespace sw::sort

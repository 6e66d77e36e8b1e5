#pragma once

#include "sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr Mechanic kReserved{
    .property = {.key = "only",
                 .label = "Takes",
                 .tip = "The one color that may be moved into it",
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

#pragma once

#include "games/sort/rules/mechanic.h"

namespace sw::sort {

inline constexpr Mechanic kFaceDown{
    .property = {.key = "hidden",
                 .label = "Face down",
                 .tip = "It turns up when it joins the top run",
                 .lesson = "A piece with a question mark shows its color once it is uncovered.",
                 .type = Property::Type::Items,
                 .format = 1,
                 .marker = Property::Marker::None,
                 .tool = {"Face Down", "F", "Hides an item from the player, or shows it again", "hide"}},
    .get = [](const Container& container) { return static_cast<int>(container.hidden); },
    .set = [](Container& container, int value) { container.hidden = static_cast<std::uint32_t>(value); },
    .inPlay = [](const Pile& pile) { return static_cast<int>(pile.faceDown); },
};

}  // namespace sw::sort

#pragma once

#include "games/hex/rules/mechanic.h"

namespace sw::hex {

/// Only a booster opens it.
inline constexpr Mechanic kAdCell = blocking<Blocker::Ad>({
    .property = {.key = "ad",
                 .label = "Ad cell",
                 .tip = "Closed until the player watches an ad",
                 .lesson = "A cell with a play sign is closed until you open it with a booster.",
                 .format = 1,
                 .marker = Property::Marker::Padlock,
                 .tool = {"Ad Cell", "A", "Closed until the player watches an ad", "ad"}},
});

}  // namespace sw::hex

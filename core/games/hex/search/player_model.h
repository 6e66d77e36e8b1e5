#pragma once

#include "games/hex/search/bots.h"

namespace sw::hex {

/// Takes the best-looking of the placements that it notices. docs/bots.md has what skill changes.
std::unique_ptr<Bot> newPlayerModel(const Field& like);

}  // namespace sw::hex

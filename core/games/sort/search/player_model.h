#pragma once

#include "games/sort/search/bots.h"

namespace sw::sort {

/// Looks a few moves ahead along the first line that appeals to it. docs/bots.md has what skill changes.
std::unique_ptr<Bot> newPlayerModel();

}  // namespace sw::sort

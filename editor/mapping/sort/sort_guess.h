#pragma once

#include "mapping/guess.h"

namespace sw {

/// Where the containers are and how they are written, but not the capacity or the rules. False if there are
/// none.
bool guessSortFields(Guesser& game);

}  // namespace sw

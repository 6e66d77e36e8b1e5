#pragma once

#include "mapping/guess.h"

namespace sw {

/// Where the cells, the goal and the dealer are. False if these are no hex levels.
bool guessHexFields(Guesser& game);

}  // namespace sw

#pragma once

#include "mapping/guess.h"

namespace sw::hex {

/// Where the cells, the goal and the dealer are. False if these are no hex levels.
bool guessFields(Guesser& game);

}  // namespace sw::hex

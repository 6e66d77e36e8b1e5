#pragma once

#include "mapping/guess.h"

namespace sw::sort {

/// Where the containers are and how they are written, but not the capacity or the rules. False if there are
/// none.
bool guessFields(Guesser& game);

}  // namespace sw::sort

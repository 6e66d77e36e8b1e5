#pragma once

#include "mapping/guess.h"

namespace sw::hex {

/// How the game's rows and columns lie: by a field that names it, by the boards' symmetry, or by the game's
/// C#.
void guessLayout(Guesser& game);

}  // namespace sw::hex

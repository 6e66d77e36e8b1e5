#pragma once

#include "exchange/mapping/guess.h"

namespace sw {

/// Where a holder's items are, where an item's color is, and what pads a list.
void guessItems(Guesser& game);

}  // namespace sw

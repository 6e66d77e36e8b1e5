#pragma once

#include "exchange/mapping/guess.h"

namespace sw {

/// Where a holder's items are, where an item's color is, and what pads a list.
void guessItems(Guesser& game);
/// Lists the fields that are left over and stand for something in play.
void guessMechanics(Guesser& game);

}  // namespace sw

#pragma once

#include "exchange/sync/comparison.h"

namespace sw {

/// A sentence for each level that leaves the game's series, joins it or moves in it, if it comes to have
/// these pairs.
QStringList orderChangesIn(const Comparison& both, int series, const std::vector<int>& pairs);

/// What an export leaves as the game has it.
QStringList leftToTheGame(const Comparison& both);

}  // namespace sw

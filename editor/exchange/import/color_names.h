#pragma once

#include "exchange/mapping/guess.h"

namespace sw {

/// Gives a name to each stored color that the profile has none for: from the game's enum, from the asset that
/// it points at, by its hue, or else one of the built-in theme's.
void nameColors(Guess& guess, const std::vector<const DataNode*>& levels, const GameProject& project);

/// A name of the built-in theme for each, the same for the same list: by its first letter, if that is free.
QStringList themeNamesFor(const QStringList& codes);

}  // namespace sw

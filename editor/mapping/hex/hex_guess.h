#pragma once

#include "mapping/guess.h"

namespace sw {

/// Where the cells, the goal and the dealer are. False if these are no hex levels.
bool guessHexFields(Guesser& game);
/// The table of goals by level that the file has, and the path to a row's goal.
std::optional<std::pair<LevelTable, std::string>> goalTableIn(const QString& file, const GameFile& contents);

}  // namespace sw

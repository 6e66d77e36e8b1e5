#pragma once

#include "exchange/mapping/game_series.h"

namespace sw {

/// Where the game keeps the order of these levels; empty if its files do not show that.
std::vector<LevelOrder> findLevelOrder(const GameProject& project, const GameLevels& levels);

/// Whether any other file points at one of them, or a script can load one by its name.
bool isAnyInUse(const GameProject& project, const GameLevels& levels);
/// Those of the files that are.
std::set<QString> filesInUse(const GameProject& project, const QStringList& files);

}  // namespace sw

#pragma once

#include <QString>

#include "mapping/game_file.h"
#include "mapping/profile.h"

namespace sw {

/// The table of goals by level that the file has, and the path to a row's goal.
std::optional<std::pair<LevelTable, std::string>> goalTableIn(const QString& file, const GameFile& contents);

}  // namespace sw

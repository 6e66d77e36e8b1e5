#pragma once

#include "exchange/mapping/game_project.h"

namespace sw {

/// Why a file with that extension is not read, and what to do; empty for one that may be.
QString whyNotRead(const QString& suffix);
/// Whether the folder has a game's scripts in it.
bool hasSourceCode(const GameProject& project);

/// For a folder in which no level was found: the files that seem to hold some, and the way in for them.
QString whereLevelsSeemToBe(const GameProject& project);

}  // namespace sw

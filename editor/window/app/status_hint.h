#pragma once

#include "games/game_editor.h"

namespace sw {

/// A line for the status bar that says what the mouse does now.
QWidget* newStatusHint(LevelContext& context, GameEditors games);

}  // namespace sw

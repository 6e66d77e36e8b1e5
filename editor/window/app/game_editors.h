#pragma once

#include "games/game_editor.h"

namespace sw {

GameEditors gameEditors();

}  // namespace sw

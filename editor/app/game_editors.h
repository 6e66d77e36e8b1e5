#pragma once

#include "game/game_editor.h"

namespace sw {

GameEditors gameEditors();

}  // namespace sw

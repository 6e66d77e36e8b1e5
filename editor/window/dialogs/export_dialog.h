#pragma once

#include "window/dialogs/game_link.h"

class QWidget;

namespace sw {

/// Asks where to, lists what would change, asks about conflicts, and keeps the settings in the pack.
void askToExport(QWidget& parent, GameLink& game);

}  // namespace sw

#pragma once

#include "window/dialogs/game_link.h"

class QWidget;

namespace sw {

/// Lists what the game has changed, asks about conflicts, and takes the changes into the pack as one undo
/// step.
void askToUpdate(QWidget& parent, GameLink& game);

/// For the status bar: a button to do that, while there is something to get.
QWidget* newGameNotice(GameLink& game);

}  // namespace sw

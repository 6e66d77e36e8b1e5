#pragma once

#include "window/dialogs/game_link.h"

class QWidget;

namespace sw {

/// Asks for the rules of the open level's game, and whatever else its import left open, and gives the answers
/// to the whole pack as one undo step. True if the user would rather import the recordings' levels.
bool askAboutGame(QWidget& parent, GameLink& game, const QStringList& recordings = {});

}  // namespace sw

#pragma once

#include "context/level_context.h"

class QWidget;

namespace sw {

/// Where players can go wrong: along the line, at this step, and over the whole level.
QWidget* newBranchingPanel(LevelContext& context);

/// How the bots fare.
QWidget* newBotsPanel(LevelContext& context);

}  // namespace sw

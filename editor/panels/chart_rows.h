#pragma once

#include "playback/workbench.h"

class QWidget;

namespace sw {

/// Where players can go wrong: along the line, at this step, and over the whole level.
QWidget* newBranchingPanel(Workbench& bench);

/// How the bots fare.
QWidget* newBotsPanel(Workbench& bench);

}  // namespace sw

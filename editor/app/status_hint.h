#pragma once

#include "playback/workbench.h"

class QWidget;

namespace sw {

/// A line for the status bar that says what the mouse does now.
QWidget* newStatusHint(Workbench& bench);

}  // namespace sw

#pragma once

#include "context/level_context.h"

class QWidget;

namespace sw {

/// A line for the status bar that says what the mouse does now.
QWidget* newStatusHint(LevelContext& context);

}  // namespace sw

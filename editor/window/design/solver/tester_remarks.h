#pragma once

#include "window/context/level_context.h"

class QWidget;

namespace sw {

/// The testers' wins and notes on the open level. It hides where there are none.
QWidget* newTesterRemarks(LevelContext& context);

}  // namespace sw

#pragma once

#include <QWidget>

#include "window/context/level_context.h"

namespace sw {

/// One sentence on how the open level is lost. It keeps its room while the next one is worked out.
QWidget* newWhyLine(LevelContext& context);

/// How close the losses come, what would save them, how long a game takes, and a typical loss to watch.
QWidget* newWhyView(LevelContext& context);

}  // namespace sw

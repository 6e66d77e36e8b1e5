#pragma once

#include "playback/theme_show.h"

class QWidget;

namespace sw {

/// One side of the show in 3D, or a label that says why there is none.
QWidget* newShowScreen(ThemeShow& show, ThemeShow::Side side);

}  // namespace sw

#pragma once

#include "window/context/theme_preview.h"

class QWidget;

namespace sw {

/// One side of the show in 3D, or a label that says why there is none.
QWidget* newThemeScreen(ThemePreview& show, ThemePreview::Side side);

}  // namespace sw

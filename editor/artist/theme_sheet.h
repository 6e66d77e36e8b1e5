#pragma once

#include "artist/theme_bench.h"

class QWidget;

namespace sw {

/// The form for all that is not a color: the chosen pigment's, and the theme's.
QWidget* newThemeForm(QWidget& page, ThemeBench& bench);

}  // namespace sw

#pragma once

#include "artist/theme_context.h"

class QWidget;

namespace sw {

/// The form for all that is not a color: the chosen themeColor's, and the theme's.
QWidget* newThemeForm(QWidget& page, ThemeContext& context);

}  // namespace sw

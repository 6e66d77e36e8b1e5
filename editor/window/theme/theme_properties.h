#pragma once

#include "window/theme/theme_context.h"

class QWidget;

namespace sw {

/// The form for all but RGB values: the chosen color's keys, and the theme's.
QWidget* newThemeForm(QWidget& page, ThemeContext& context);

}  // namespace sw

#pragma once

#include "window/theme/theme_context.h"

class QWidget;

namespace sw {

/// Matches the file's swatches to the theme's names, lets the artist drag to change that, and makes one undo
/// step.
void importPalette(QWidget& parent, ThemeContext& context, const QString& path);

}  // namespace sw

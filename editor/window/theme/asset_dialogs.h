#pragma once

#include "window/theme/theme_context.h"

class QWidget;

namespace sw {

// Each reports a file that cannot be read, and then changes nothing.

void askForAsset(QWidget& parent, ThemeContext& context, const AssetSlot& slot);
/// A theme, a palette, a font, an image or a model; for the last two, it asks what that is.
void takeFile(QWidget& parent, ThemeContext& context, const QString& path);
/// One inside the pack's folder is used where it is, and any other is copied.
void useTheme(QWidget& parent, ThemeContext& context, const QString& path);

}  // namespace sw

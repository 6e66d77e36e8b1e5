#pragma once

#include "theme/asset_slots.h"
#include "window/theme/theme_context.h"

class QWidget;

namespace sw {

// Each that is given a file reports one that cannot be read, and then changes nothing.

void askForAsset(QWidget& parent, ThemeContext& context, const AssetSlot& slot);
/// A theme, a palette, a font, an image or a model; for the last two, it asks what that is.
void takeFile(QWidget& parent, ThemeContext& context, const QString& path);
/// One inside the pack's folder is used where it is, and any other is copied.
void useTheme(QWidget& parent, ThemeContext& context, const QString& path);

/// Matches the file's swatches to the theme's names, lets the artist drag to change that, and makes one undo
/// step.
void importPalette(QWidget& parent, ThemeContext& context, const QString& path);

/// Shows the proposed shifts, before and after under each vision, and applies them as one undo step.
void askToFix(QWidget& parent, ThemeContext& context);

/// The form for all but RGB values: the chosen color's keys, and the theme's.
QWidget* newThemeForm(QWidget& page, ThemeContext& context);

}  // namespace sw

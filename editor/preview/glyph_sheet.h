#pragma once

#include <QImage>

#include "paint/pieces.h"

namespace sw {

/// Eight by eight cells: the colors' sprites or, if asked for, their symbols, and then each `motion::Glyph`.
QImage glyphSheet(const ThemeColors& colors, bool showsSymbols);

}  // namespace sw

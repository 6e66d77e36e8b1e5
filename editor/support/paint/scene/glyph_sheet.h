#pragma once

#include <QImage>

#include "support/paint/pieces.h"

namespace sw {

inline constexpr int kGlyphSide = 128;

/// Eight by eight cells: the colors' sprites or, if asked for, their symbols, and then each `motion::Glyph`.
QImage glyphSheet(const ThemeColors& colors, bool showsSymbols);

/// One color's cell of it.
QImage markOf(const ThemeColor& color, bool showsSymbol);

}  // namespace sw

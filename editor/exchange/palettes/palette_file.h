#pragma once

#include <QString>

#include "theme/matching.h"

namespace sw {

inline constexpr int kMaxSwatches = 1024;
inline constexpr const char* kPaletteFilter =
    "Palettes (*.gpl *.ase *.pal *.txt *.hex *.png *.colors *.asset *.prefab)";

/// GIMP, Adobe, JASC, Paint.NET, a list of hex values, a PNG strip, Unity's presets, or the longest list of
/// colors in an asset. Opacity is dropped, and a swatch without a name gets its hex value for one. Throws
/// FileError.
std::vector<Swatch> loadPalette(const QString& path);

/// As `.gpl` or `.hex`, by the file's extension. Throws FileError.
void savePalette(const QString& path, const Theme& theme);

}  // namespace sw

#pragma once

#include <QImage>

#include "paint/pieces.h"

namespace sw {

/// The level's colors, and from `Paint::FaceDown` on those of the sceneBuilder. The second row has their
/// highlights.
QImage paletteImage(const ThemeColors& themeColors, const Scene& scene);

/// The themeColors' sprites in eight columns and four rows.
QImage spriteImage(const ThemeColors& themeColors);

/// The light on a sphere, by its normal as seen: a tint in RGB and a gleam in alpha. A face that looks up
/// or at the player gets pure white and no gleam, so it shows its themeColor exactly.
QImage honeyMatcap();

/// An artist's matcap in the same form. Its center counts as white, and what is brighter as gleam.
QImage lightOf(const QImage& matcap);

}  // namespace sw

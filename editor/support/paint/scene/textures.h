#pragma once

#include <QImage>

#include "support/paint/pieces.h"

namespace sw {

/// The level's colors, and from `motion::Paint::Slab` on those of the scenery. The second row has their
/// highlights.
QImage paletteImage(const ThemeColors& colors, const Theme& theme);

/// The light on a sphere, by its normal as seen: a tint in RGB and a gleam in alpha. A face that looks up
/// or at the player gets pure white and no gleam, so it shows its color exactly.
QImage honeyMatcap();

/// An artist's matcap in the same form. Its center counts as white, and what is brighter as gleam.
QImage lightOf(const QImage& matcap);

}  // namespace sw

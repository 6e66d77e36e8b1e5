#pragma once

#include <QImage>

#include "paint/pieces.h"

namespace sw {

/// One row: the level's colors, and from `Paint::FaceDown` on those of the scenery.
QImage paletteImage(const Pigments& pigments);

/// The light on a sphere, by its normal as seen: a tint in RGB and a gleam in alpha. A face that looks up
/// or at the player gets pure white and no gleam, so it shows its pigment exactly.
QImage honeyMatcap();

}  // namespace sw

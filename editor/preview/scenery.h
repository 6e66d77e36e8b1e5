#pragma once

#include <vector>

#include "motion/clip.h"
#include "paint/pieces.h"
#include "preview/prism.h"

namespace sw {

/// A clip at one time, with the board that it starts from.
struct Moment {
    const Board& before;
    const motion::Clip& clip;
    float time = 0;
};

/// Appends the tiles, which should be drawn first since they hide the rest.
void addTiles(const std::vector<motion::TilePose>& poses, float tileHeight, const Pigments& pigments,
              std::vector<Prism>& prisms);

/// Appends what the tiles stand on, and whatever closes it.
void addBoard(const Moment& moment, const Pigments& pigments, std::vector<Prism>& prisms);

}  // namespace sw

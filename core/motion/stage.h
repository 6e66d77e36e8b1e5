#pragma once

#include <vector>

#include "rules/board.h"

namespace sw::motion {

/// x to the right, y up, z toward the player. A tile's corners lie about 1 from its center.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// Where a board's piles stand, around the origin: the containers, or the cells and then the tray.
struct Stage {
    explicit Stage(const Board& board);

    /// The center of the tile that has `below` others under it.
    Vec3 placeOf(int pile, int below) const;

    std::vector<Vec3> feet;
    float tileHeight = 0;
};

}  // namespace sw::motion

#pragma once

#include <bitset>

#include "base/limits.h"
#include "motion/stage.h"

namespace sw::motion {

/// What a player's finger does to the picture. Piles are those of the stage; -1 is none.
struct Hand {
    /// Its pieces from `firstPlace` up are lit, and moved by `offset`.
    int held = -1;
    int firstPlace = 0;
    Vec3 offset;
    /// The cell on which the held stack would land.
    int ghost = -1;
    int shaken = -1;
    float shake = 0;
    int hintFrom = -1;
    int hintTo = -1;
    /// Where a booster may be used.
    std::bitset<kMaxCells + kMaxTraySize> targets;

    friend bool operator==(const Hand&, const Hand&) = default;
};

}  // namespace sw::motion

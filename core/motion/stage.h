#pragma once

#include <vector>

#include "theme/feel.h"
#include "level/board.h"
#include "hex/rules/tops.h"

namespace sw::motion {

/// x to the right, y up, z toward the player. A hex cell's corners lie 1 from its center.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend bool operator==(Vec3, Vec3) = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator*(Vec3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

enum class Piece { Tile, Ball, Bird };

/// Where a board's piles stand: the containers, laid out for a phone held upright, or the cells and then
/// the tray. A hex board lies at y = 0, with x and z as in `hex::shownAt`.
struct Stage {
    struct Pile {
        Vec3 foot;
        /// From one piece to the next.
        Vec3 step;
        /// How many pieces the camera should leave room for.
        int room = 0;
    };

    Stage(const Board& board, Skin skin, hex::Tops hexTops = hex::Tops::Pointy);

    /// The center of the piece that has `below` others under it.
    Vec3 placeOf(int pile, int below) const {
        return piles[pile].foot + piles[pile].step * (static_cast<float>(below) + 0.5F);
    }
    int size() const { return static_cast<int>(piles.size()); }

    Piece piece = Piece::Tile;
    hex::Tops tops = hex::Tops::Pointy;
    std::vector<Pile> piles;
};

}  // namespace sw::motion

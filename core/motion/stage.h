#pragma once

#include <vector>

#include "base/marks.h"
#include "motion/geometry.h"
#include "theme/feel.h"

namespace sw::motion {

enum class Piece { Tile, Ball, Bird, Liquid, Nut };

/// A bottle's height over that of the liquid that fills it.
inline constexpr float kBottleHeight = 1.3F;

/// One part of a goal that has several, or that is not just tiles.
struct GoalPart {
    /// Unless it has a color.
    std::string_view label;
    ColorId color = kNoColor;
    int done = 0;
    int needed = 0;

    friend bool operator==(const GoalPart&, const GoalPart&) = default;
};
using GoalParts = std::vector<GoalPart>;

/// A board as it stands in the scene, laid out for a phone held upright: its places, and then its tray.
struct Stage {
    struct Pile {
        Vec3 foot;
        /// From one piece to the next.
        Vec3 step;
        /// How many pieces the camera should leave room for.
        int room = 0;
        Place place;
    };

    /// The center of the piece that has `below` others under it.
    Vec3 placeOf(int pile, int below) const {
        return piles[pile].foot + piles[pile].step * (static_cast<float>(below) + 0.5F);
    }
    int size() const { return static_cast<int>(piles.size()); }
    /// Adds a pile for the board's next place or slot.
    template <Game Board>
    void add(const Board& board, Vec3 foot, Vec3 step, int room) {
        piles.push_back({foot, step, room, board.place(size())});
    }

    Piece piece = Piece::Tile;
    std::vector<Pile> piles;
    Marks marks;
    /// The pile that a move's source 0 stands for.
    int firstSource = 0;
    bool hasFlatTops = false;
    bool dropsClearedPiles = false;
    bool corksCompletePiles = false;
    GoalParts goal;
    Progress progress;
};

/// Of one of several things in a row about 0.
inline float centered(int index, int count, float spacing) {
    return spacing * static_cast<float>(2 * index - count + 1) / 2;
}

}  // namespace sw::motion

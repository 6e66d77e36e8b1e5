#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/coord.h"

namespace sw {

namespace sort {
struct Move {
    int from = 0;
    int to = 0;
    friend bool operator==(Move, Move) = default;
};
}  // namespace sort

namespace hex {
struct Move {
    int slot = 0;
    Coord cell;
    friend bool operator==(Move, Move) = default;
};
}  // namespace hex

using Move = std::variant<sort::Move, hex::Move>;

/// Moves played one after another.
using Line = std::vector<Move>;

/// The move as people read it, with containers and slots counted from 1.
std::string describe(const Move& move);
/// Without a cell's coordinates, for a view that shows the cell.
std::string describeBriefly(const Move& move);

}  // namespace sw

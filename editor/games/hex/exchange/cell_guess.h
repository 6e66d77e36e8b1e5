#pragma once

#include "exchange/mapping/guess.h"

namespace sw::hex {

inline constexpr const char* kHexWords = "hex(a|es|as|agons?|agonal)?";

/// What speaks for hex levels before any cell is found.
struct HexSigns {
    bool hasGoal = false;
    bool saysHex = false;
};

/// Maps a list of cells with their coordinates, a grid, a mask, what a prefab places, or a size alone.
bool findCells(Guesser& game, HexSigns signs);

/// How the game's rows and columns lie: by a field that names it, by the boards' symmetry, or by the game's
/// C#.
void guessLayout(Guesser& game);

}  // namespace sw::hex

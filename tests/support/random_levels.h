#pragma once

#include "base/random.h"
#include "level/level.h"

namespace sw::test {

/// A seeded generator with a size from 0 to 100, which scales what it makes.
class Dice : public Random {
public:
    Dice(std::uint64_t seed, int size) : Random(seed), size_(size) {}

    /// Reaches `highest` only at the greater sizes.
    int sized(int lowest, int highest) {
        return between(lowest, lowest + std::min(highest - lowest, ((highest - lowest + 1) * size_) / 60));
    }
    bool oneIn(int chances) { return below(chances) == 0; }

private:
    int size_;
};

/// Small enough for a plain search; any mix of the rules and mechanics of format 1.
sort::Level format1SortLevel(Dice& dice);
/// The same with those of format 2 as well.
sort::Level format2SortLevel(Dice& dice);
inline sort::Level anySortLevel(Dice& dice) {
    return dice.oneIn(2) ? format1SortLevel(dice) : format2SortLevel(dice);
}

/// Full containers of one capacity, and spares.
sort::Level shuffledLevel(Random& random, int colors, int capacity, int spares);

/// Any mix of rules, closed cells, goals, queue and tiers, on up to `mostCells` cells.
hex::Level format1HexLevel(Dice& dice, int mostCells);
hex::Level format2HexLevel(Dice& dice, int mostCells);
inline hex::Level anyHexLevel(Dice& dice, int mostCells) {
    return dice.oneIn(2) ? format1HexLevel(dice, mostCells) : format2HexLevel(dice, mostCells);
}

/// Plays up to that many random legal moves.
template <class Board>
void playAtRandom(Board& board, Random& random, int moves) {
    std::vector<typename Board::Move> legal;
    for (; moves > 0 && board.status() == decltype(board.status())::Playing; --moves) {
        board.listMoves(legal);
        board.play(random.pick(legal));
    }
}

}  // namespace sw::test

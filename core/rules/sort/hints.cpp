#include "rules/sort/hints.h"

namespace sw::sort {

std::optional<Move> classicHint(const Board& board) {
    std::optional<Move> firstLegal;
    for (int from = 0; from < board.size(); ++from) {
        for (int to = 0; to < board.size(); ++to) {
            const Move move{from, to};
            if (board.check(move)) continue;
            if (board.piles()[to].height > 0) return move;
            if (!firstLegal) firstLegal = move;
        }
    }
    return firstLegal;
}

}  // namespace sw::sort

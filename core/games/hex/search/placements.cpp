#include "games/hex/search/placements.h"

namespace sw::hex {

std::vector<PlacementEffect> effectsOf(const Board& board, std::optional<int> slot) {
    std::vector<Move> moves;
    board.listMoves(moves);
    std::vector<PlacementEffect> effects;
    Field trial = board.field();
    for (const Move move : moves) {
        if (slot && move.slot != *slot) continue;
        PlacementEffect& effect =
            effects.emplace_back(PlacementEffect{move, *board.layout().indexOf(move.cell)});
        if (!board.field().mayCascade(effect.cell, board.tray()[move.slot])) continue;
        trial = board.field();
        effect.cascade = trial.place(effect.cell, board.tray()[move.slot]);
    }
    return effects;
}

TurnBranching turnBranchingOf(const Board& board) {
    TurnBranching branching{.freeCells = board.field().freeCells().size()};
    for (const PlacementEffect& effect : effectsOf(board)) {
        ++branching.legal;
        branching.merging += effect.cascade.tilesMoved > 0;
        branching.clearing += effect.cascade.tilesCleared > 0;
    }
    return branching;
}

}  // namespace sw::hex

#include "analysis/move_shares.h"

#include "analysis/audience.h"

namespace sw {

std::vector<std::pair<Move, double>> moveSharesOn(const Board& board, Skills skills, const Budget& budget) {
    Line moves;
    board.listMoves(moves);
    std::vector<std::pair<Move, double>> shares;
    shares.reserve(moves.size());
    for (const Move& move : moves) shares.emplace_back(move, 0);
    const ByGrade<double> grades = skills.shares();
    for (int run = 0; run < kModelRuns && !moves.empty() && budget.exceededBy() == Limit::None; ++run) {
        const Player player = playerFor(board, BotKind::Player, Random(seedForRun(kModelSeed, run)),
                                        kSkillGrades.at(gradeOfRun(grades, run)));
        if (const std::optional<Move> move = player(board))
            shares.at(std::ranges::find(moves, *move) - moves.begin()).second += 1.0 / kModelRuns;
    }
    return shares;
}

}  // namespace sw

#include "games/sort/search/sampling.h"

#include "games/sort/search/bots.h"
#include "games/sort/search/solver.h"
#include "search/checked_solve.h"

namespace sw::sort {
namespace {

constexpr int kRandomRuns = 2000;
constexpr int kMostMoves = 2000;
constexpr int kPositions = 1000;
/// No one position may take more than this part of the time that is left.
constexpr int kTimeParts = 12;

}  // namespace

Sample sampleLevel(const Level& level, std::uint64_t seed, const Budget& budget) {
    Sample sample;
    newPlaytester(level, {BotKind::Random, seed, kMostMoves, MoveLimit::Ignore})
        ->play(0, kRandomRuns, sample.randomPlay, budget.share(3));

    int items = 0;
    for (const Container& container : level.containers) items += static_cast<int>(container.items.size());
    const Board start(level, MoveLimit::Ignore);
    Random random(seed);
    std::vector<Move> moves;
    for (int index = 0; index < kPositions && budget.exceededBy() == Limit::None; ++index) {
        Board board = start;
        for (int left = random.below(2 * items + 1); left > 0 && board.status() == Status::Playing; --left) {
            board.listMoves(moves);
            board.play(random.pick(moves));
        }
        if (const SolveResult result = checkedSolve(board, {}, budget.share(kTimeParts), {});
            result.isProven()) {
            sample.counts.add(board.movesMade(), result.moves());
        } else {
            ++sample.undecided;
        }
    }
    return sample;
}

}  // namespace sw::sort

#include "sort/search/sampling.h"

#include "analysis/playtester.h"
#include "analysis/solve.h"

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
    sample.randomPlay =
        playtest(level, {BotKind::Random, seed, kMostMoves, MoveLimit::Ignore}, kRandomRuns, budget.share(3));

    int items = 0;
    for (const Container& container : level.containers) items += static_cast<int>(container.items.size());
    const sw::Board start(level, MoveLimit::Ignore);
    Random random(seed);
    Line moves;
    for (int index = 0; index < kPositions && budget.exceededBy() == Limit::None; ++index) {
        sw::Board board = start;
        for (int left = random.below(2 * items + 1); left > 0 && board.status() == Status::Playing; --left) {
            board.listMoves(moves);
            board.play(random.pick(moves));
        }
        if (const SolveResult result = solveFrom(board, budget.share(kTimeParts)); result.isProven()) {
            sample.counts.add(board.movesMade(), result.moves());
        } else {
            ++sample.undecided;
        }
    }
    return sample;
}

}  // namespace sw::sort

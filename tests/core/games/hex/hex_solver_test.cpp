#include "../../search/plain_search.h"
#include "analysis/solve.h"
#include "games/hex/search/evaluate.h"
#include "games/hex/search/placements.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class HexSolverTest : public QObject {
    Q_OBJECT

private slots:
    void proofsAgreeWithBruteForce() {
        constexpr int kDepth = 5;
        std::map<SolveStatus, int> proofs;
        forAll(2000, [&](Dice& dice) {
            const hex::Level level = anyHexLevel(dice, 5);
            about(level);
            const SolveResult result = solve(level, {.effort = 3000});
            const std::optional<int> shortest = shortestWinWithin(hex::Board(level), kDepth);
            SW_CLAIM(!result.hasWin() || winsWith(level, result.solution));
            SW_CLAIM(!shortest || result.lowerBound <= shortest);
            // Without tiers no game outlasts the queue, so brute force has seen them all.
            SW_CLAIM(level.spawn || result.isProven());
            SW_CLAIM(!result.isProven() ||
                     shortest == (result.moves() <= kDepth ? result.moves() : std::nullopt));
            ++proofs[result.status];
        });
        QVERIFY(proofs[SolveStatus::Optimal] > 400 && proofs[SolveStatus::Unsolvable] > 400);
    }

    // Such a level is known to be winnable, since its goal is what one game of it cleared.
    void findsAWinOnGeneratedLevelsWithoutTheirSolution() {
        forAll(300, [](Dice& dice) {
            hex::Level level = anyHexLevel(dice, 19);
            level.goal = {.tiles = kMaxCount};
            hex::Board board(level);
            playAtRandom(board, dice, 60);
            level.goal.tiles = std::max(1, board.field().cleared());
            about(level);
            // The search ends at its first win, which it would otherwise go on shortening.
            const std::stop_source stop;
            const SolveResult result =
                solve(level, {.effort = 2'000'000, .stop = stop.get_token()}, [&](const SolveResult& soFar) {
                    if (soFar.hasWin()) stop.request_stop();
                });
            SW_CLAIM(board.field().cleared() == 0 || (result.hasWin() && winsWith(level, result.solution)));
        });
    }

    void aQuietPlacementIsRatedAsIfItWereMade() {
        forAll(1000, [](Dice& dice) {
            const hex::Level level = anyHexLevel(dice, 19);
            about(level);
            hex::Board board(level);
            playAtRandom(board, dice, dice.below(12));
            for (const hex::PlacementEffect& effect : hex::effectsOf(board)) {
                const hex::Runs stack = board.tray()[effect.move.slot];
                if (board.field().mayCascade(effect.cell, stack)) continue;
                hex::Field after = board.field();
                after.place(effect.cell, stack);
                SW_CLAIM(hex::evaluate(after) ==
                         hex::evaluate(board.field()) +
                             hex::evaluateQuietPlacement(board.field(), effect.cell, stack));
            }
        });
    }

    void saysWhenTooFewTilesExist() {
        QCOMPARE(QString::fromStdString(solve(hexRow("AA/-", "AAA", 10)).reason),
                 "the goal needs 10 tiles, and the level has only 5");
    }

    void countsEachTurnsBranching() {
        const hex::Board board(hexRow("AA/-/-/B/-", "A/B", 3, {.clearAt = 3}));
        const hex::TurnBranching turn = hex::turnBranchingOf(board);
        QCOMPARE((std::array{turn.legal, turn.merging, turn.clearing, turn.freeCells}),
                 (std::array{6, 3, 1, 3}));
        QCOMPARE(hex::effectsOf(board, 1).size(), 3);
    }
};

SW_SUITE(HexSolverTest);
#include "hex_solver_test.moc"

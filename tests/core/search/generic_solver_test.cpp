#include "search/generic_solver.h"

#include "analysis/solve.h"
#include "search/checked_solve.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// With no sense of direction, so that only the search is tried.
template <Game Kind>
SolveResult solveBlindly(const Kind& board, const Budget& budget = {}) {
    return solveGeneric(board, {}, budget, {}, [](const Kind& /*board*/) { return 0; });
}

}  // namespace

class GenericSolverTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithEachGamesOwnSolver() {
        int proofs = 0;
        forAll(800, [&](Dice& dice) {
            const Level level = dice.oneIn(4) ? Level(anyHexLevel(dice, 4)) : anySortLevel(dice);
            about(level);
            const Board board(level, MoveLimit::Ignore);
            if (board.status() != Status::Playing) return;
            const SolveResult own = solveFrom(board, {.effort = 2000});
            const SolveResult generic =
                board.visit([](const auto& game) { return solveBlindly(game, {.effort = 2000}); });
            SW_CLAIM(!generic.hasWin() || winsWith(level, generic.solution));
            SW_CLAIM(!own.hasWin() || generic.lowerBound <= own.moves());
            SW_CLAIM(!own.isProven() || !generic.isProven() || generic.moves() == own.moves());
            proofs += own.isProven() && generic.isProven();
        });
        QVERIFY2(proofs > 300, QByteArray::number(proofs));
    }

    void aSearchThatIsCutShortProvesNothing() {
        Random random(1);
        const sort::Board board(shuffledLevel(random, 9, 4, 2));
        for (const auto& [budget, limit] :
             {std::pair(Budget{.memoryBytes = 100'000}, Limit::Memory), {{.effort = 50}, Limit::Effort}}) {
            const SolveResult result = solveBlindly(board, budget);
            QVERIFY(!result.isProven() && result.limit == limit);
        }
    }

    void aWinThatDoesNotReplayIsNotReported() {
        const sort::Board board(sortLevel(2, "AB/BA/-"));
        SolveResult result = solveBlindly(board);
        QCOMPARE(replayed(board, result).status, SolveStatus::Optimal);
        result.solution.pop_back();
        QCOMPARE(replayed(board, result).status, SolveStatus::Unknown);
        result.solution = {sort::Move{0, 1}};
        QCOMPARE(replayed(board, result).status, SolveStatus::Unknown);
    }

    void aShortcutCoversNoFeatureThatItDoesNotName() {
        constexpr std::array<std::string_view, 3> kSound{"single", "uniform", "stays"};
        sort::Level level = sortLevel(2, "AB/BA/-");
        QVERIFY(covers(kSound, featuresOf(level)));
        level.containers[2].lock = 1;
        QVERIFY(!covers(kSound, featuresOf(level)));
    }
};

SW_SUITE(GenericSolverTest);
#include "generic_solver_test.moc"

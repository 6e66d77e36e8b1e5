#include <set>

#include "analysis/solve.h"
#include "games/sort/author/shuffled.h"
#include "games/sort/search/catalog.h"
#include "games/sort/search/position_graph.h"
#include "plain_search.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class MixedMechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void theFastSolverAndGraphAgreeWithBruteForce() {
        int wins = 0;
        forAll(6000, [&](Dice& dice) {
            const sort::Level level = format2SortLevel(dice);
            about(level);
            const PlainAnalysis plain = analyzePlainly(level);
            SW_CLAIM(sort::isPackable(plain.boards[0]));
            const SolveResult result = solve(level);
            SW_CLAIM(result.isProven() && result.moves() == plain.distances[0]);
            wins += result.hasWin();
            const sort::PositionGraph graph(plain.boards[0], {});
            SW_CLAIM(graph.counts().positions == plain.boards.size());
            std::set<std::string> keys;
            for (std::size_t id = 0; id < plain.boards.size(); ++id) {
                SW_CLAIM(graph.distanceOf(plain.boards[id]) == plain.distances[id]);
                SW_CLAIM(keys.insert(plain.boards[id].key()).second);
            }
        });
        QVERIFY(wins > 1500);
    }

    /// Alike containers of the same size as each color, where every shortcut applies as soon as it may.
    void theShortcutsHoldOnShufflesInMidGame() {
        int wins = 0;
        forAll(1500, [&](Dice& dice) {
            sort::Level level = shuffledLevel(dice, dice.sized(3, 6), 4, 2);
            level.rules = {dice.oneIn(4) ? sort::MoveRule::WholeRun : sort::MoveRule::Single,
                           static_cast<sort::WinRule>(dice.below(2)),
                           dice.oneIn(3) ? sort::CompletedRule::Seals : sort::CompletedRule::Stays};
            MechanicCounts counts;
            for (int left = dice.between(1, 3); left > 0; --left)
                ++counts[std::string(dice.pick(scatteredProperties(level))->key)];
            if (!scatter(level, counts, dice)) return;
            about(level);
            sort::Board board(level, MoveLimit::Ignore);
            const sort::PositionGraph graph(board, {});
            Board either(level, MoveLimit::Ignore);
            for (int stop = 0; stop < 3; ++stop, playAtRandom(either, dice, 2)) {
                const SolveResult result = solveFrom(either);
                SW_CLAIM(result.isProven() && result.moves() == graph.distanceOf(*either.as<sort::Board>()));
                wins += result.hasWin();
            }
        });
        QVERIFY(wins > 1500);
    }

    void hexProofsAgreeWithBruteForce() {
        int wins = 0;
        forAll(1500, [&](Dice& dice) {
            hex::Level level = format2HexLevel(dice, 5);
            level.spawn.reset();
            level.queue.resize(std::clamp<std::size_t>(level.queue.size(), 2, 5), {0, 0});
            about(level);
            const SolveResult result = solve(level);
            SW_CLAIM(result.isProven() && result.moves() == shortestWinWithin(hex::Board(level), 5));
            wins += result.hasWin();
        });
        QVERIFY(wins > 100);
    }
};

SW_SUITE(MixedMechanicsTest);
#include "mixed_mechanics_test.moc"

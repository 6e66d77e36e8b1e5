#include "sort/author/tweaks.h"

#include "analysis/solve.h"
#include "sort/search/position_graph.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class TweaksTest : public QObject {
    Q_OBJECT

private slots:
    void repairsAreExactlyTheChangesThatMakeALevelSolvable() {
        int repairs = 0;
        forAll(60, [&](Dice& dice) {
            const sort::Level level = shuffledLevel(dice, 4, 3, 1);
            about(level);
            if (solve(level).hasWin()) return;
            int expected = solve(sort::applied(level, {})).hasWin();
            for (int first = 0; first < 12; ++first) {
                for (int second = 0; second < first; ++second) {
                    expected += solve(sort::applied(level, {std::pair(sort::Spot{first / 3, first % 3},
                                                                      sort::Spot{second / 3, second % 3})}))
                                    .hasWin();
                }
            }
            const sort::TweakResults results = sort::findRepairs(level, {});
            SW_CLAIM(std::ssize(results.tweaks) == expected);
            for (const sort::Tweak& tweak : results.tweaks)
                SW_CLAIM(solve(sort::applied(level, tweak)).moves() == tweak.moves);
            repairs += expected;
        });
        QVERIFY(repairs > 100);
    }

    void swapsComeByRisingRandomWinRate() {
        const sort::Level level = sortLevel(3, "ABC/DAB/CDA/BCD/-/-");
        const std::vector<sort::Tweak> swaps = sort::rankSwaps(level, {}).tweaks;
        QVERIFY(swaps.size() > 20 && std::ranges::is_sorted(swaps, {}, &sort::Tweak::randomWinRate));
        const sort::Level hardest = sort::applied(level, swaps.front());
        QCOMPARE(swaps.front().randomWinRate, sort::PositionGraph(sort::Board(hardest), {}).randomWinRate());
        QCOMPARE(solve(hardest).moves(), swaps.front().moves);
    }
};

SW_SUITE(TweaksTest);
#include "tweaks_test.moc"

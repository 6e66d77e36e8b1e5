#include "../../search/plain_search.h"
#include "analysis/solve.h"
#include "games/sort/search/position_graph.h"
#include "play/play_session.h"
#include "search/branching.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

sort::Level hugeLevel() {
    Random random(1);
    return shuffledLevel(random, 30, 8, 5);
}

}  // namespace

class SortSolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithPlainSearchUnderEveryRuleMix() {
        int winnable = 0;
        forAll(4000, [&](Dice& dice) {
            const sort::Level level = anySortLevel(dice);
            about(level);
            const PlainAnalysis plain = analyzePlainly(level);
            const SolveResult result = solve(level);
            SW_CLAIM(result.isProven() && result.moves() == plain.distances[0]);
            SW_CLAIM(!result.hasWin() || winsWith(level, result.solution));
            winnable += result.hasWin();

            const sort::PositionGraph graph(plain.boards[0], {});
            SW_CLAIM(graph.counts().positions == plain.boards.size());
            SW_CLAIM(std::cmp_equal(graph.counts().positions - graph.counts().winnable,
                                    std::ranges::count(plain.distances, std::optional<int>())));
            const int other = dice.below(static_cast<int>(plain.boards.size()));
            SW_CLAIM(graph.distanceOf(plain.boards[other]) == plain.distances[other]);
            SW_CLAIM(plain.boards.size() > 150 ||
                     std::abs(graph.randomWinRate() - plainRandomWinRate(plain)) < 1e-6);
        });
        QVERIFY(winnable > 1500 && winnable < 3500);
    }

    // The graph takes no shortcuts and is held to plain search above, so it can judge larger levels.
    void agreesWithTheGraphInMidGame() {
        forAll(1500, [](Dice& dice) {
            const int capacity = dice.between(3, 6);
            const int spares = dice.between(1, 2);
            sort::Level level = shuffledLevel(dice, dice.sized(3, 9 - capacity), capacity, spares);
            level.rules = {static_cast<sort::MoveRule>(dice.oneIn(3)),
                           static_cast<sort::WinRule>(dice.below(2))};
            about(level);
            Board board(level);
            const sort::PositionGraph graph(*board.as<sort::Board>(), {});
            for (int stop = 0; stop < 5; ++stop, playAtRandom(board, dice, dice.between(1, 9))) {
                const SolveResult result = solveFrom(board);
                SW_CLAIM(result.isProven() && result.moves() == graph.distanceOf(*board.as<sort::Board>()));
            }
        });
    }

    void bothWaysToJudgeMovesAgree() {
        forAll(300, [](Dice& dice) {
            const sort::Level level = anySortLevel(dice);
            about(level);
            const Board board(level);
            const Branching looked =
                branchingOf(*board.as<sort::Board>(), sort::PositionGraph(*board.as<sort::Board>(), {}));
            const auto outcome = [](const MoveOutlook& outlook) {
                return std::tie(outlook.move, outlook.verdict, outlook.remaining, outlook.regret);
            };
            SW_CLAIM(
                std::ranges::equal(looked.moves, branchingOf(board, Budget()).moves, {}, outcome, outcome));
            SW_CLAIM((looked.count(Verdict::Optimal) > 0) == (solve(level).moves() > 0));
        });
    }

    void aColorMayFillTwoContainers() {
        QCOMPARE(solve(sortLevel(2, "AB/AB/A/A/-", {.win = sort::WinRule::Full})).moves(), 4);
    }

    void tellsLoopsFromOtherDeadEnds() {
        QCOMPARE(deadEndAt(Board(sortLevel(4, "BAA/CAA/BCBC"))), DeadEnd::OnlyLoops);
        QCOMPARE(deadEndAt(Board(sortLevel(2, "AB/BA"))), DeadEnd::NoWin);
        QVERIFY(deadEndAt(Board(sortLevel(4, "BA/CA/BCBC"))) != DeadEnd::OnlyLoops);
    }

    void saysWhyCountsCannotWork() {
        const SolveResult result = solve(sortLevel(4, "ABAB/BAA/-", {.win = sort::WinRule::Full}));
        QCOMPARE(result.status, SolveStatus::Unsolvable);
        QCOMPARE(QString::fromStdString(result.reason), "red has 3 items and needs 4");
    }

    void whatCannotBeSimulatedIsUnknown() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.info.unsupported = {"bombs"};
        QCOMPARE(solve(level).status, SolveStatus::Unknown);
        level.info.unsupported.clear();
        level.containers[0].items[0] = kNoColor;
        QCOMPARE(solve(level).status, SolveStatus::Unknown);
    }

    void aLimitLeavesAWinAndABoundThatOnlyImproved() {
        const sort::Level level = hugeLevel();
        std::vector<SolveResult> reports;
        const SolveResult result =
            solve(level, {.effort = 150'000}, [&](const SolveResult& soFar) { reports.push_back(soFar); });
        QCOMPARE(result.status, SolveStatus::Solved);
        QCOMPARE(result.limit, Limit::Effort);
        QVERIFY(winsWith(level, result.solution) && result.lowerBound < result.moves() && reports.size() > 1);
        QVERIFY(std::ranges::is_sorted(reports, {}, &SolveResult::lowerBound));
        QVERIFY(std::ranges::is_sorted(reports, std::greater(), [](const SolveResult& each) {
            return each.moves().value_or(kMaxCount);
        }));
    }

    void eachLimitStopsWithoutAProof() {
        const std::stop_source stop;
        stop.request_stop();
        for (const auto& [budget, limit] : {std::pair(Budget().within(0), Limit::Time),
                                            {{.memoryBytes = 1 << 20}, Limit::Memory},
                                            {{.stop = stop.get_token()}, Limit::Cancelled}}) {
            const SolveResult result = solve(hugeLevel(), budget);
            QVERIFY(!result.isProven());
            QCOMPARE(result.limit, limit);
            QCOMPARE(sort::PositionGraph(sort::Board(hugeLevel()), budget).limit(), limit);
        }
    }

    void theLargestLevelGetsAnHonestAnswer() {
        Random random(2);
        sort::Level level = shuffledLevel(random, kMaxColors, kMaxCapacity, kMaxContainers - kMaxColors);
        const SolveResult result = solve(level, {.effort = 3000});
        QVERIFY(result.lowerBound > 900 && result.lowerBound <= result.moves());
        QVERIFY(winsWith(level, result.solution));
    }

    // A change of these counts is a change of the search: update them only when that is meant.
    void expandedPositionsAreTheSearchsSignature() {
        QList<quint64> totals;
        for (const sort::WinRule win : {sort::WinRule::Uniform, sort::WinRule::Full}) {
            for (const sort::MoveRule move : {sort::MoveRule::Single, sort::MoveRule::Run}) {
                Random random(7);
                totals << 0;
                for (int shuffle = 0; shuffle < 10; ++shuffle) {
                    sort::Level level = shuffledLevel(random, 12, 4, 2);
                    level.rules = {move, win};
                    totals.back() += solve(level).expanded;
                }
            }
        }

        QCOMPARE(totals, (QList<quint64>{130129, 318289, 70909, 12504}));
    }
};

SW_SUITE(SortSolverTest);
#include "sort_solver_test.moc"

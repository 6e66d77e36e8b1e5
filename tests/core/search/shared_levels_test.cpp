#include "analysis/playtester.h"
#include "analysis/solve.h"
#include "games/sort/search/position_graph.h"
#include "support/shared_files.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

void compareWith(const QJsonObject& expected, const sort::Level& level) {
    const SolveResult result = solve(level);
    QVERIFY(result.isProven());
    QCOMPARE(result.moves().value_or(-1), expected["optimal"].toInt(-1));
    QVERIFY(!result.hasWin() || winsWith(level, result.solution));
    if (!expected.contains("positions")) return;
    const sort::PositionGraph graph(sort::Board(level), {});
    QCOMPARE(graph.counts().positions, expected["positions"].toInteger());
    QCOMPARE(graph.counts().winnable, expected["winnable"].toInteger());
    if (expected.contains("randomWinRate"))
        QVERIFY(std::abs(graph.randomWinRate() - expected["randomWinRate"].toDouble()) < 1e-6);
}

}  // namespace

class SharedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!hasSharedFiles()) QSKIP("../shared is absent");
    }

    void sortRowsHoldUnderEachRulePair_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"real-sort.jsonl", "odd-sort.jsonl", "reported-sort.jsonl"})
            QTest::newRow(file) << file;
    }

    void sortRowsHoldUnderEachRulePair() {
        QFETCH(const QString, file);
        for (const QJsonObject& row : sharedRows(file)) {
            for (const QString pair : {"single/uniform", "single/full", "run/uniform", "run/full"}) {
                compareWith(row["expect"][pair].toObject(),
                            withRules(std::get<sort::Level>(levelOf(row)), pair));
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(row["line"].toString() + " " + pair));
            }
        }
    }

    void mechanicsRowsHold() {
        for (const QJsonObject& row : sharedRows("mechanics-sort.jsonl") + sharedRows("format2-sort.jsonl"))
            compareWith(row, std::get<sort::Level>(levelOf(row)));
    }

    void theRandomBotConvergesOnTheExactRate() {
        // A run that is caught in a dead end plays on to the cap, so runs are few and the levels pool them.
        constexpr int kRuns = 20;
        double surplus = 0;
        double variance = 0;
        for (const QJsonObject& row : sharedRows("odd-sort.jsonl")) {
            const QJsonValue expected = row["expect"]["single/uniform"];
            const double rate = expected["randomWinRate"].toDouble();
            if (rate == 0) continue;
            const Level level = withRules(std::get<sort::Level>(levelOf(row)), "single/uniform");
            const Tally tally = playtest(level, {.bot = BotKind::Random, .maxMoves = 100'000}, kRuns);
            QVERIFY2(
                std::abs(tally.winRate() - rate) <= 4 * std::sqrt(rate * (1 - rate) / kRuns) + 1.0 / kRuns,
                qPrintable(row["line"].toString()));
            surplus += (tally.winRate() - rate) * kRuns;
            variance += rate * (1 - rate) * kRuns;
        }
        QVERIFY(variance > 10 && std::abs(surplus) < 3 * std::sqrt(variance));
    }

    void hintsWinSomeRealLevels() {
        std::map<BotKind, std::int64_t> wins;
        for (const QJsonObject& row : sharedRows("real-sort.jsonl")) {
            for (const BotKind bot : {BotKind::Hint, BotKind::Guided})
                wins[bot] += playtest(levelOf(row), {bot}, 1).wins();
        }
        QCOMPARE(wins[BotKind::Hint], 2);
        QCOMPARE(wins[BotKind::Guided], 56);
    }

    void theHiveIsWon() {
        const Level level = hiveLevel();
        const SolveResult result = solve(level, {.effort = 1200});
        QCOMPARE(result.status, SolveStatus::Solved);
        QVERIFY(winsWith(level, result.solution));
    }
};

SW_SUITE(SharedLevelsTest);
#include "shared_levels_test.moc"

#include "analysis/solve.h"
#include "level/level_format.h"
#include "support/notation.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class ReceiveOnlyTest : public QObject {
    Q_OBJECT

private slots:
    void itTakesButNeverGives() {
        sort::Level level = sortLevel(2, "A/A/B");
        level.rules.win = sort::WinRule::Full;
        level.containers[0].values["receiveOnly"] = {{.number = 1}};
        const sort::Board board(level);
        QCOMPARE(board.check({0, 1}), Refusal{16});
        QVERIFY(!board.gives(0));
        QVERIFY(!board.check({1, 0}));
    }

    void theSolverGoesAroundIt() {
        sort::Level level = sortLevel(3, "AA/A", {sort::MoveRule::Single, sort::WinRule::Full});
        QCOMPARE(solve(level).moves(), 1);
        level.containers[1].values["receiveOnly"] = {{.number = 1}};
        const SolveResult around = solve(readLevel(writeLevel(level)));
        QVERIFY(around.isProven());
        QCOMPARE(around.moves(), 2);
        level.containers[0].values["receiveOnly"] = {{.number = 1}};
        QCOMPARE(solve(level).status, SolveStatus::Unsolvable);
    }
};

SW_SUITE(ReceiveOnlyTest);
#include "receive_only_test.moc"

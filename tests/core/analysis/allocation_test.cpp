#include "analysis/playtester.h"
#include "support/allocation_count.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class AllocationTest : public QObject {
    Q_OBJECT

private slots:
    void theCounterCounts() {
        const std::int64_t before = allocationsSoFar();
        QCOMPARE(hex::hexagon(1).size(), 7);
        QVERIFY(allocationsSoFar() > before);
    }

    void aHexPlayoutAllocatesNothing() {
        std::int64_t moves = 0;
        forAll(400, [&](Dice& dice) {
            const Level level = anyHexLevel(dice, 19);
            about(level);
            constexpr int kMostMoves = 60;
            const auto tester = playtesterFor(
                level, {static_cast<BotKind>(dice.below(kBotNames.size())), dice.next(), kMostMoves});
            Tally tally;
            for (Histogram* counts : {&tally.winningMoves, &tally.progressAtLoss, &tally.winningSeconds,
                                      &tally.cascadeLengths, &tally.peakTiles, &tally.clears, &tally.clogs})
                counts->reserve(1000);
            const std::int64_t before = allocationsSoFar();
            tester->play(0, 10, tally);
            SW_CLAIM(allocationsSoFar() == before);
            moves += tally.moves;
        });
        QVERIFY(moves > 10'000);
    }
};

SW_SUITE(AllocationTest);
#include "allocation_test.moc"

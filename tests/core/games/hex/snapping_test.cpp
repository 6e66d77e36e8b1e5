#include "games/hex/rules/snapping.h"

#include <cmath>

#include "base/random.h"
#include "motion/touch_input.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

constexpr double kInradius = 0.8660254;

double jitter(Random& random, double reach) {
    return reach * (random.below(1001) + random.below(1001) - 1000) / 1000;
}

}  // namespace

class SnappingTest : public QObject {
    Q_OBJECT

private slots:
    void theGhostHoldsUntil14PercentPastTheBorderAndThenFor80Milliseconds() {
        motion::Snapper snapper;
        snapper.follow({0, 0}, 0);
        for (const double now : {1, 2}) QCOMPARE(snapper.follow({1.13 * kInradius, 0}, now), hex::Coord{});
        for (const double now : {3.0, 3.079})
            QCOMPARE(snapper.follow({1.15 * kInradius, 0}, now), hex::Coord{});
        QCOMPARE(snapper.follow({1.15 * kInradius, 0}, 3.081), (hex::Coord{1, 0}));
    }

    void aQuickDropNeverLandsOnAStaleCell() {
        Random random(1);
        for (int drag = 0; drag < 5000; ++drag) {
            motion::Snapper snapper;
            hex::Point point;
            for (int frame = random.between(1, 5); frame > 0; --frame) {
                point = {point.x + jitter(random, 1.5), point.y + jitter(random, 1.5)};
                snapper.follow(point, 1 - frame / 120.0);
            }
            QVERIFY(motion::reachFrom(snapper.drop(point), point) <= motion::Snapper::kHold);
        }
    }

    void theStackEasesUpTo38Dp() {
        QCOMPARE(motion::liftAfter(0), 0.0);
        QVERIFY(motion::liftAfter(0.05) > 19 && motion::liftAfter(0.05) < 38);
        QCOMPARE(motion::liftAfter(1), 38.0);
    }

    // A finger glides to somewhere in the cell that it means, lingers there shaking, and lets go.
    void theAidsCutFlickerAndWrongDrops() {
        Random random(1);
        std::array<int, 2> changes{};
        std::array<int, 2> wrongDrops{};
        for (int drag = 0; drag < 2000; ++drag) {
            const double angle = random.below(360) * 3.14159265 / 180;
            const double offCenter = random.below(80) / 100.0;
            const hex::Point aim{offCenter * std::cos(angle), offCenter * std::sin(angle)};
            motion::Snapper snapper;
            std::array<hex::Coord, 2> ghosts{};
            hex::Point point;
            for (int frame = 0; frame < 45; ++frame) {
                point = {aim.x + jitter(random, 0.35),
                         aim.y + jitter(random, 0.35) + 0.4 * std::max(0, 15 - frame)};
                const std::array now{hex::cellAt(point), snapper.follow(point, frame / 60.0)};
                for (const int aided : {0, 1})
                    changes[aided] += std::exchange(ghosts[aided], now[aided]) != now[aided] && frame > 15;
            }
            wrongDrops[0] += hex::cellAt(point) != hex::Coord{};
            wrongDrops[1] += snapper.drop(point) != hex::Coord{};
        }
        qInfo() << "ghost changes" << changes[0] << "->" << changes[1] << "; wrong drops" << wrongDrops[0]
                << "->" << wrongDrops[1];
        QVERIFY(changes[1] * 5 < changes[0]);
        QVERIFY(wrongDrops[1] * 3 < wrongDrops[0] * 2);
    }
};

SW_SUITE(SnappingTest);
#include "snapping_test.moc"

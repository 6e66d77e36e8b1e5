#include "review/curve.h"

#include <numeric>

#include "review/flags.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
using Shape = TargetCurve::Shape;

std::string labelsOf(const std::vector<std::optional<Flag>>& flags) {
    std::string letters;
    for (const std::optional<Flag>& flag : flags) letters += flag ? flag->label.front() : '.';
    return letters;
}
}  // namespace

class CurveTest : public QObject {
    Q_OBJECT
private slots:
    void eachShapeGivesItsTargets() {
        QCOMPARE(targetsOf({.from = 10, .to = 50}, 3), (std::vector<double>{10, 30, 50}));
        QCOMPARE(targetsOf({Shape::Sawtooth, 10, 40, 3, 10}, 6),
                 (std::vector<double>{10, 20, 30, 20, 30, 40}));
        QCOMPARE(targetsOf({.shape = Shape::Drawn, .points = {{2, 10}, {4, 30}}}, 5),
                 (std::vector<double>{10, 10, 20, 30, 30}));
    }

    void aStrokeChangesOnlyWhatItCovers() {
        const TargetCurve drawn = withStroke({.from = 0, .to = 50}, 6, {3, 90}, {2, 80});
        QCOMPARE(targetsOf(drawn, 6), (std::vector<double>{0, 10, 80, 90, 40, 50}));
    }

    void reorderingBeatsEveryOtherOrderAndLeavesPinsAlone() {
        forAll(200, [](Dice& dice) {
            Scores scores;
            std::vector<bool> pinned;
            std::vector<double> targets;
            for (int level = dice.sized(1, 6); level > 0; --level) {
                scores.emplace_back(dice.below(100));
                pinned.push_back(dice.oneIn(4));
                targets.push_back(dice.below(100));
            }
            const auto missOf = [&](const std::vector<int>& order) {
                Scores ordered;
                for (std::size_t place = 0; place < order.size(); ++place) {
                    if (pinned[place] && std::cmp_not_equal(order[place], place)) return HUGE_VAL;
                    ordered.push_back(scores[order[place]]);
                }
                return *meanMiss(ordered, targets);
            };
            const double best = missOf(orderToFit(scores, pinned, targets));
            std::vector<int> order(scores.size());
            std::iota(order.begin(), order.end(), 0);
            do SW_CLAIM(best <= missOf(order) + 1e-9);
            while (std::ranges::next_permutation(order).found);
        });
    }

    void gapsOpenWhereTheCurveLacksLevelsAndNeverBeforeAPin() {
        const std::vector<double> targets{10, 20, 30, 40, 50};
        QCOMPARE(gapsToFill({10, 40, 50}, {false, false, false}, targets), (std::vector{1, 2}));
        QCOMPARE(gapsToFill({10, 40, 50}, {false, true, false}, targets), (std::vector{2, 3}));
        QCOMPARE(gapsToFill({}, {}, {10, 20}), (std::vector{0, 1}));
    }

    void spikesAndFlatStretchesAreFlaggedUnlessTheTargetAsksForThem() {
        const Scores spiky{10, 15, 70, 20, 25};
        QCOMPARE(labelsOf(curveFlags(spiky, {})), "..S..");
        QCOMPARE(labelsOf(curveFlags(spiky, {10, 15, 65, 20, 25})), ".....");
        const Scores flat{10, 30, 31, 30, 32, 33, 30, 31, 32, 45};
        QCOMPARE(labelsOf(curveFlags(flat, {})), ".FFFFFFFF.");
        QCOMPARE(labelsOf(curveFlags(flat, std::vector<double>(10, 30))), "..........");
    }

    void rankCorrelationSharesTiedRanks() {
        using List = std::vector<double>;
        QCOMPARE(*rankCorrelation(List{1, 2, 3}, List{9, 4, 1}), -1);
        QCOMPARE(*rankCorrelation(List{1, 2, 2, 4}, List{1, 2, 3, 4}), 4.5 / std::sqrt(4.5 * 5));
        QVERIFY(!rankCorrelation(List{1, 2, 3}, List{5, 5, 5}));
    }
};

SW_SUITE(CurveTest);

#include "curve_test.moc"

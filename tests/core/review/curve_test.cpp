#include "review/curve.h"

#include <numeric>

#include "level/pack_format.h"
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
        QCOMPARE(targetsOf(TargetCurve{.from = 10, .to = 50}, 3), (std::vector<double>{10, 30, 50}));
        QCOMPARE(targetsOf(TargetCurve{Shape::Sawtooth, 10, 40, 3, 10}, 6),
                 (std::vector<double>{10, 20, 30, 20, 30, 40}));
        QCOMPARE(targetsOf(TargetCurve{.shape = Shape::Drawn, .points = {{2, 10}, {4, 30}}}, 5),
                 (std::vector<double>{10, 10, 20, 30, 30}));
    }

    void aStoredTargetStaysAsThePackGrows() {
        for (const Shape shape : {Shape::Ramp, Shape::Sawtooth}) {
            // Without a length.
            PackManifest pack;
            pack.levels = {"1", "2", "3", "4", "5", "6"};
            pack.chapters[0].curve = TargetCurve{shape, 10, 40, 3, 10};
            pack = readManifest(writeManifest(pack));
            const std::vector<double> before = targetsOf(pack.chapters[0], 6);
            pack.levels.insert(pack.levels.end(), {"7", "8", "9"});
            const std::vector<double> after = targetsOf(readManifest(writeManifest(pack)).chapters[0], 9);
            QCOMPARE(std::vector(after.begin(), after.begin() + 6), before);
            QCOMPARE(std::vector(after.begin() + 6, after.end()),
                     (shape == Shape::Ramp ? std::vector{40.0, 40.0, 40.0} : std::vector{30.0, 35.0, 40.0}));
        }
    }

    void noPeakPassesTheChosenMaximum() {
        forAll(500, [](Dice& dice) {
            TargetCurve curve{Shape::Sawtooth, dice.below(101), dice.below(101), dice.between(2, 12),
                              dice.below(40)};
            curve.levels = dice.between(2, 60);
            const std::vector<double> targets = targetsOf(curve, curve.levels + dice.below(30));
            SW_CLAIM(targets.front() == curve.from);
            SW_CLAIM(std::ranges::max(targets) == std::max(curve.from, curve.to));
            const std::vector<double> drawn = targetsOf(
                withStroke(curve, static_cast<int>(targets.size()), {0, curve.from}, {0, curve.from}),
                static_cast<int>(targets.size()));
            for (std::size_t level = 0; level < targets.size(); ++level)
                SW_CLAIM(std::abs(drawn[level] - targets[level]) <= 0.5 + 1e-9);
        });
    }

    void aSpikeIsJudgedByItsOwnTarget() {
        QCOMPARE(labelsOf(curveFlags({30, 30, 58, 30, 30}, {10, 15, 21, 10, 15})), "..S..");
        QCOMPARE(labelsOf(curveFlags({20, 20, 59, 20, 20}, {55, 58, 61, 64, 67})), ".....");
    }

    void aStrokeChangesOnlyWhatItCovers() {
        const TargetCurve drawn = withStroke({.from = 0, .to = 50}, 6, {3, 90}, {2, 80});
        QCOMPARE(targetsOf(drawn, 6), (std::vector<double>{0, 10, 80, 90, 40, 50}));
    }

    void reorderingBeatsEveryOtherOrderAndLeavesPinsAlone() {
        forAll(200, [](Dice& dice) {
            Difficulties difficulties;
            std::vector<bool> pinned;
            std::vector<double> targets;
            for (int level = dice.sized(1, 6); level > 0; --level) {
                difficulties.emplace_back(dice.below(100));
                pinned.push_back(dice.oneIn(4));
                targets.push_back(dice.below(100));
            }
            const auto missOf = [&](const std::vector<int>& order) {
                Difficulties ordered;
                for (std::size_t place = 0; place < order.size(); ++place) {
                    if (pinned[place] && std::cmp_not_equal(order[place], place)) return HUGE_VAL;
                    ordered.push_back(difficulties[order[place]]);
                }
                return *meanMiss(ordered, targets);
            };
            const double best = missOf(orderToFit(difficulties, pinned, targets));
            std::vector<int> order(difficulties.size());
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
        const Difficulties spiky{10, 15, 70, 20, 25};
        QCOMPARE(labelsOf(curveFlags(spiky, {})), "..S..");
        QCOMPARE(labelsOf(curveFlags(spiky, {10, 15, 65, 20, 25})), ".....");
        const Difficulties flat{10, 30, 31, 30, 32, 33, 30, 31, 32, 45};
        QCOMPARE(labelsOf(curveFlags(flat, {})), ".F........");
        QCOMPARE(labelsOf(curveFlags(flat, std::vector<double>(10, 30))), "..........");
    }
};

SW_SUITE(CurveTest);

#include "curve_test.moc"

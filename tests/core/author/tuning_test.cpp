#include "author/tuning.h"

#include "analysis/solve.h"
#include "games/list_author.h"
#include "level/board.h"
#include "level/level_format.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Level tubesToTune() {
    return sortLevel(4, "ABCD/EFGA/BCDE/FGAB/CDEF/GABC/DEFG/-/-", {sort::MoveRule::Run, sort::WinRule::Full});
}

Level hiveToTune() {
    hex::Level level{.info = {.palette = paletteOf(5)},
                     .goal = {.tiles = 60},
                     .spawn = hex::Spawn{.tiers = {{.colors = {0, 1, 2, 3}}}}};
    for (const hex::Coord at : hex::hexagon(1)) level.cells.push_back({at});
    hex::close(level.cells[0], hex::Blocker::Wood, 2);
    return level;
}

/// All of a level's places but their pieces and layers.
std::vector<std::tuple<Place::State, int, int, int>> placesOf(const Level& level) {
    std::vector<std::tuple<Place::State, int, int, int>> layout;
    const Board board(level);
    for (int index = 0; index < board.places(); ++index) {
        const Place place = board.place(index);
        layout.emplace_back(place.state, place.capacity, place.q, place.r);
    }
    return layout;
}

}  // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:

    void bothTargetsHoldOnFreshRuns() {
        const Level level = tubesToTune();
        const double progress = *modelRunsOf(level).lossProgress({}) + 0.1;
        const Tuned tuned = tuneTo(0.5, 1, level, {.lossProgress = progress}, {}).at(0);
        const ModelRuns fresh = modelRunsOf(tuned.level, {}, {}, 77, 2000);
        QVERIFY(std::abs(fresh.winRate({}) - 0.5) < 0.05);
        QVERIFY(std::abs(*fresh.lossProgress({}) - progress) < 0.05);
    }

    void aGeneratedLevelKeepsItsRecipeWhileItsLossesMove() {
        const SortRecipe recipe{
            .colors = 8, .rules = {sort::MoveRule::Run, sort::WinRule::Full}, .winRate = {0.3, 0.6}};
        Attempt made;
        for (int seed = 0; !made.level && seed < 20; ++seed)
            made = withLossProgress(attempt(recipe, seed, {}), 0.38, recipe, {}, seed, {});
        const ModelRuns fresh = modelRunsOf(made.level.value(), {}, {}, 77, 2000);
        QVERIFY(std::abs(*fresh.lossProgress({}) - 0.38) < 0.05 &&
                recipe.winRate.distanceTo(fresh.winRate({})) < 0.03);
        QVERIFY(infoOf(*made.level).optimalMoves);
    }

    void everyTweakLeavesALevelThatCanBeSavedAndPlayed() {
        int tweaks = 0;
        forAll(150, [&](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 19);
            about(level);
            for (const Tweak& tweak :
                 std::visit([&](const auto& kind) { return tweaksOf(kind, {}, dice); }, level)) {
                Level changed = level;
                tweak.apply(changed);
                SW_CLAIM(writeLevel(readLevel(writeLevel(changed))) == writeLevel(changed));
                SW_CLAIM(playtest(changed, {.bot = BotKind::Player, .maxMoves = 30}, 1).runs == 1);
                ++tweaks;
            }
        });
        QVERIFY(tweaks > 1000);
    }

    void aLevelOfEitherGameComesToItsTargetWithItsLayout() {
        for (const Level& level : {tubesToTune(), hiveToTune()}) {
            for (const double target : {0.35, 0.75}) {
                const Level tuned = tuneTo(target, 1, level, {}, {}).at(0).level;
                QVERIFY(std::abs(playtest(tuned, {BotKind::Player, 99}, 2000).winRate() - target) <
                        kTuningTolerance);
                QVERIFY(winsWith(tuned, *infoOf(tuned).solution));
                QCOMPARE(placesOf(tuned), placesOf(level));
            }
        }
    }

    void whatIsPinnedStays() {
        const Level level = tubesToTune();
        const TuneOrder order{.pins = {{Aspect::Goal}, runOf<sort::ContainerAt>(0, 4)}};
        const std::vector<Tuned> found = tuneTo(0.5, 2, level, order, {});
        QVERIFY(!found.at(0).edits.empty());
        for (const Tuned& each : found) {
            QVERIFY(!infoOf(each.level).moveLimit);
            for (int index = 0; index < 4; ++index)
                QCOMPARE(Board(each.level).place(index).pieces, Board(level).place(index).pieces);
        }
    }

    void aMoveLimitIsTheLastResort() {
        const Level roomy = sortLevel(4, "ABCD/BCDA/CDAB/DABC/-/-/-/-");
        QVERIFY(infoOf(tuneTo(0.5, 1, roomy, {}, {}).at(0).level).moveLimit);
        const std::vector<Tuned> without = tuneTo(0.5, 1, roomy, {.mayAddAMoveLimit = false}, {});
        QCOMPARE(without.size(), 1);
        QVERIFY(without.front().winRate > 0.9);
    }

    void stepsAreSmallAndPromiseWhatTheLevelThenShows() {
        for (const Level& level : {tuneTo(0.6, 1, tubesToTune(), {}, {}).at(0).level, hiveToTune()}) {
            const double now = Audience().winRateOf(modelRunsOf(level));
            for (const Step step : {Step::Harder, Step::Easier}) {
                const Tuned first = stepsFrom(level, step, {}, {}).at(0);
                const double gain = (step == Step::Easier ? 1 : -1) * (first.winRate - now);
                QVERIFY(gain > 0 && gain < 0.2);
                QCOMPARE(Audience().winRateOf(modelRunsOf(first.level)), first.winRate);
            }
        }
    }

    void repairsGiveEitherGameAWin() {
        for (const Level& level :
             {Level(sortLevel(3, "ABA/BAB")), Level(hexRow("AAAA/-/-", "AAAA/BB", 10))}) {
            QCOMPARE(solve(level).status, SolveStatus::Unsolvable);
            const std::vector<Tuned> repairs = stepsFrom(level, Step::Repair, {}, {});
            QVERIFY(!repairs.empty());
            for (const Tuned& each : repairs) QVERIFY(winsWith(each.level, *infoOf(each.level).solution));
        }
    }
};

SW_SUITE(TuningTest);
#include "tuning_test.moc"

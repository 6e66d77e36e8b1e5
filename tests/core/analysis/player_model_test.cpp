#include "analysis/audience.h"
#include "author/recipe.h"
#include "level/board.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

double rateAtSkill(const Level& level, double skill) {
    return playtest(level, {.bot = BotKind::Player, .skills = {skill, 0}}, 300).winRate();
}

}  // namespace

class PlayerModelTest : public QObject {
    Q_OBJECT

private slots:

    void skillHelpsAndMiddlingSkillBeatsChanceInBothGames() {
        for (const Recipe& recipe : {Recipe(SortRecipe{8}), Recipe(UnrolledRecipe())}) {
            int levels = 0;
            int spread = 0;
            for (int seed = 0; levels < 10; ++seed) {
                const std::optional<Level> level = attempt(recipe, seed, {}).level;
                if (!level) continue;
                const double middling = rateAtSkill(*level, 0.5);
                QVERIFY(rateAtSkill(*level, 0.2) < middling + 0.1 &&
                        middling < rateAtSkill(*level, 0.9) + 0.1);
                QVERIFY(playtest(*level, {BotKind::Random, 1, 1000}, 200).winRate() < middling + 0.1);
                spread += middling > 0.05 && middling < 0.95;
                ++levels;
            }
            QVERIFY(spread >= 5);
        }
    }

    void itCannotSeeFaceDownItems() {
        sort::Level level = sortLevel(4, "ABCD/BCDA/CDAB/DABC/-/-");
        for (int index = 0; index < 4; ++index) level.containers[index].hidden = 0b111;
        sort::Level other = level;
        std::swap(other.containers[0].items[2], other.containers[1].items[1]);
        std::swap(other.containers[0].items[2], other.containers[2].items[1]);
        std::swap(other.containers[0].items[2], other.containers[3].items[1]);
        for (int seed = 0; seed < 50; ++seed)
            QCOMPARE(recordRun(level, BotKind::Player, seed, 1), recordRun(other, BotKind::Player, seed, 1));
    }

    void itGivesUpOnceOnlyLoopsAreLeft() {
        const Tally tubes = playtest(sortLevel(4, "ABCC/BAC/ABAB"), {BotKind::Player}, 100);
        QVERIFY(tubes.wins() == 0 && tubes.capped == 0 && tubes.moves < 1000);
        hex::Level endless = hexRow("-/-/-", "AAAAA", 0);
        endless.info.palette = paletteOf(2);
        endless.goal.colors[1] = 10;
        endless.spawn = hex::Spawn{.tiers = {{.colors = {0}}}};
        QCOMPARE(playtest(endless, {BotKind::Player}, 20).capped, 0);
    }

    void aMoveLimitCutsTheSameGamesOff() {
        forAll(100, [](Dice& dice) {
            Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 19);
            infoOf(level).moveLimit = dice.between(1, 12);
            about(level);
            const auto rate = [&](MoveLimit limit) {
                return ModelRunner(level, {.seed = 3, .moveLimit = limit}).playUpTo(30).winRate({});
            };
            SW_CLAIM(rate(MoveLimit::Apply) == rate(MoveLimit::Ignore));
        });
    }

    void theUncalibratedPredictionIsWhatTheModelWins() {
        Random random(5);
        const Level level = shuffledLevel(random, 9, 4, 2);
        QVERIFY(std::abs(Audience().winRateOf(modelRunsOf(level)) -
                         playtest(level, {BotKind::Player}, kModelRuns).winRate()) < 0.005);
    }
};

SW_SUITE(PlayerModelTest);
#include "player_model_test.moc"

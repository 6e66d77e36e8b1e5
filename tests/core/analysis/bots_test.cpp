#include "games/sort/search/bots.h"

#include "analysis/trials.h"
#include "games/sort/search/sampling.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

BotKind anyBot(Dice& dice) {
    return static_cast<BotKind>(dice.below(kBotNames.size()));
}

hex::Level crampedLevel() {
    hex::Level level{.info = {.palette = paletteOf(5)},
                     .goal = {.tiles = 60},
                     .spawn = hex::Spawn{.fairBelow = 0.6, .tiers = {{.colors = {0, 1, 2, 3, 4}}}}};
    for (const hex::Coord at : hex::hexagon(1)) level.cells.push_back({at});
    return level;
}

}  // namespace

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void runsGiveTheSameTallyHoweverTheyAreSharedOut() {
        forAll(300, [](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 12));
            about(level);
            const PlaytestPlan plan{anyBot(dice), dice.next(), 60};
            Tally late;
            Tally early;
            playtesterFor(level, plan)->play(2, 6, late);
            playtesterFor(level, plan)->play(0, 2, early);
            late.merge(early);
            SW_CLAIM(late == playtest(level, plan, 6));
            SW_CLAIM(late.runs == 6 && late.wins() + late.progressAtLoss.total() == 6);
        });
    }

    void aChoiceDoesNotDependOnWhatIsFaceDown() {
        forAll(300, [](Dice& dice) {
            sort::Level level = shuffledLevel(dice, 5, 4, 2);
            for (int container = 0; container < 5; ++container) level.containers[container].hidden = 0b11;
            sort::Level other = level;
            std::swap(other.containers[dice.below(5)].items[0], other.containers[dice.below(5)].items[0]);
            const sort::Board first(level);
            const sort::Board second(other);
            const auto showsItsBottom = [](const sort::Pile& pile) {
                return pile.height > 0 && pile.isUniform();
            };
            if (std::ranges::any_of(first.piles(), showsItsBottom) ||
                std::ranges::any_of(second.piles(), showsItsBottom))
                return;
            about(level);
            const BotKind kind = anyBot(dice);
            Random one(1);
            Random two(1);
            SW_CLAIM(sort::makeBot(kind, first)->choose(first.asSeen(), one) ==
                     sort::makeBot(kind, first)->choose(second.asSeen(), two));
        });
    }

    void aRepeatedBoardEndsTheHintsRun() {
        const Tally tally = playtest(sortLevel(3, "BA/CA/BCB"), {BotKind::Hint}, 1);
        QCOMPARE(tally.wins() + tally.capped, 0);
        QCOMPARE(tally.moves, 2);
    }

    void aCappedRunCountsAsLost() {
        const Tally tally =
            playtest(sortLevel(4, "BAA/CAA/BCBC"), {.bot = BotKind::Random, .maxMoves = 7}, 3);
        QCOMPARE((std::array{tally.wins(), tally.capped, tally.moves}),
                 (std::array<std::int64_t, 3>{0, 3, 21}));
    }

    void betterBotsWinMore() {
        Random random(3);
        for (const Level& level : {Level(crampedLevel()), Level(shuffledLevel(random, 8, 4, 2))}) {
            const auto rate = [&](BotKind bot) {
                return playtest(level, {.bot = bot, .maxMoves = 100}, 150).winRate();
            };
            QVERIFY(rate(BotKind::Random) < rate(BotKind::Casual));
            QVERIFY(rate(BotKind::Casual) < rate(BotKind::Skilled));
        }
    }

    void fairnessHelpsOnACrampedBoard() {
        const Trials trials =
            runTrials(crampedLevel(), {{{BotKind::Casual}}, {{BotKind::Casual}, false}}, 600, {});
        QVERIFY(trials[0].runs.total().winInterval().low > trials[1].runs.total().winInterval().high);
        QCOMPARE(trials[1].runs.total().unfairDeals, 0);
    }

    void eachAttemptGetsItsOwnDealUnlessTheLevelSaysNot() {
        hex::Level level = crampedLevel();
        const auto distinctPeaks = [&] {
            return std::ranges::count_if(playtest(level, {BotKind::Hint}, 20).peakTiles.counts(),
                                         [](std::int64_t runs) { return runs > 0; });
        };
        QVERIFY(distinctPeaks() > 1);
        level.spawn->perAttempt = false;
        QCOMPARE(distinctPeaks(), 1);
    }

    void theIntervalIsWilsons() {
        Tally tally{.runs = 100};
        tally.winningMoves.add(9, 20);
        QVERIFY(std::abs(tally.winInterval().low - 0.13337) < 1e-4 &&
                std::abs(tally.winInterval().high - 0.28883) < 1e-4);
        QCOMPARE(tally.attemptsPerWin(), 5.0);
    }

    void aSampleOfAnUnsolvableLevelHoldsOnlyDeadEnds() {
        const sort::Sample sample = sort::sampleLevel(sortLevel(2, "AB/BA/CA/CB"), 1, {});
        QVERIFY(sample.counts.positions > 0 && sample.randomPlay.runs > 0);
        QCOMPARE(sample.counts.winnable, 0);
    }
};

SW_SUITE(BotsTest);
#include "bots_test.moc"

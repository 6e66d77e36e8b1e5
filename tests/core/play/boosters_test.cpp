#include <stackwright.h>

#include "level/level_format.h"
#include "play/play_session.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

class BoostersTest : public QObject {
    Q_OBJECT

private slots:
    void undoGoesBackThroughAnyMixOfMovesAndBoosters() {
        std::map<Booster, int> uses;
        forAll(800, [&](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 7);
            about(level);
            PlaySession play(level);
            std::vector<std::string> keys;
            Line moves;
            for (int turn = 0; turn < 8 && play.board().status() != Status::Won; ++turn) {
                const std::string key = play.board().key();
                Boost boost{static_cast<Booster>(dice.below(kBoosterNames.size()))};
                const std::vector<int> targets = play.board().targetsOf(boost.booster);
                play.board().listMoves(moves);
                if (!targets.empty()) {
                    boost.target = dice.pick(targets);
                    if (const std::vector<int> others = play.board().othersFor(boost.booster, boost.target);
                        !others.empty())
                        boost.other = dice.pick(others);
                    const int made = play.board().movesMade();
                    SW_CLAIM(play.board().suits(boost.booster) && play.board().allows(boost));
                    play.boost(boost);
                    SW_CLAIM(play.board().movesMade() == made);
                    ++uses[boost.booster];
                } else if (moves.empty() || play.play(dice.pick(moves))) {
                    continue;
                }
                keys.push_back(key);
            }
            for (; !keys.empty(); keys.pop_back()) SW_CLAIM(play.undo() && play.board().key() == keys.back());
            SW_CLAIM(!play.undo() && !play.isBoosted());
        });
        QCOMPARE(uses.size(), kBoosterNames.size());
    }

    void aShuffleGivesAnotherOrderThatFollowsTheSeed() {
        const auto shuffled = [](std::uint64_t seed) {
            PlaySession play(sortLevel(4, "ABCD/-"), seed);
            play.boost({Booster::Shuffle, 0});
            return lettersOf(*play.board().as<sort::Board>());
        };
        QCOMPARE(shuffled(1), shuffled(1));
        QVERIFY(shuffled(1) != shuffled(2) && shuffled(1) != "ABCD/-");
        QVERIFY(std::ranges::is_permutation(shuffled(1), std::string("ABCD/-")));
    }

    void unblockRevivesAGameThatABombEnded() {
        sort::Level level = sortLevel(3, "ABB/BAA/-/-");
        level.containers[0].values["bombs"] = {{0, 1}};
        level.containers[3].lock = 2;
        level.containers[3].values["lockColor"] = {{.number = 1}};
        const std::unique_ptr<sw_game, decltype(&sw_free)> game(
            sw_load(writeLevel(level).c_str(), nullptr, 0), sw_free);
        sw_mark bomb{};
        QVERIFY(sw_get_marks(game.get(), 0, "bombs", &bomb, 1) == 1 && bomb.item == 0 && bomb.value == 1);
        std::array<sw_event, 2> events{};
        QVERIFY(sw_play(game.get(), {1, 2}) == SW_OK && sw_status(game.get()) == SW_LOST);
        QVERIFY(sw_get_events(game.get(), events.data(), 2) == 2 && events[1].type == SW_EXPLODE);
        QCOMPARE(sw_list_targets(game.get(), SW_UNBLOCK, nullptr, 0), 2);
        QCOMPARE(sw_boost(game.get(), SW_UNBLOCK, 1, -1), SW_NO_MOVE);
        QCOMPARE(sw_boost(game.get(), SW_SWAP, 0, 1), SW_NO_MOVE);
        QCOMPARE(sw_boost(game.get(), 7, 0, -1), SW_BAD_ARGUMENT);
        QVERIFY(sw_boost(game.get(), SW_UNBLOCK, 0, -1) == SW_OK && sw_status(game.get()) == SW_PLAYING);
        QVERIFY(sw_boost(game.get(), SW_UNBLOCK, 3, -1) == SW_OK && sw_play(game.get(), {0, 3}) == SW_OK);
    }

    void aSwapCascadesFromTheCellsThatItFills() {
        PlaySession play(hexRow("AA/B/-/AA", "C", 4, {.clearAt = 4}));
        QVERIFY(!play.board().allows({Booster::Swap, 0}) && !play.board().allows({Booster::Swap, 0, 0}));
        play.boost({Booster::Swap, 0, 2});
        QVERIFY(play.board().status() == Status::Won && play.board().movesMade() == 0);
    }
};

SW_SUITE(BoostersTest);
#include "boosters_test.moc"

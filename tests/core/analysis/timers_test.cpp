#include <stackwright.h>

#include "analysis/helped_play.h"
#include "analysis/solve.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "play/play_session.h"
#include "play/scene.h"
#include "review/stars.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Level tubesToTime(std::optional<int> seconds = {}) {
    Level level = sortLevel(4, "ABCD/DCAB/BDAC/CBDA/-/-", {sort::MoveRule::Run, sort::WinRule::Full});
    infoOf(level).timeLimit = seconds;
    return level;
}

}  // namespace

class TimersTest : public QObject {
    Q_OBJECT

private slots:
    void aTimerNeedsFormat3AndAnOlderFileKeepsItsOwnKey() {
        const std::string text = writeLevel(tubesToTime(90));
        QVERIFY(text.find(R"("format": 3)") != std::string::npos);
        QCOMPARE(infoOf(readLevel(text)).timeLimit, 90);
        QVERIFY(fingerprintOf(tubesToTime(90)) != fingerprintOf(tubesToTime(91)));

        Level old =
            readLevel(QString::fromStdString(text).replace(R"("format": 3)", R"("format": 2)").toStdString());
        QVERIFY(!infoOf(old).timeLimit && reservedKeysIn(old).contains("timeLimit"));
        QCOMPARE(fingerprintOf(old), fingerprintOf(tubesToTime()));
        std::get<sort::Level>(old).rules.move = sort::MoveRule::WholeRun;
        QCOMPARE(infoOf(readLevel(writeLevel(old))).extra.at("timeLimit"), "90");
        infoOf(old).timeLimit = 30;
        const Level both = readLevel(writeLevel(old));
        QVERIFY(infoOf(both).timeLimit == 30 && infoOf(both).extra.at("own_timeLimit") == "90");
    }

    void itDoesNotBindTheSolver() { QCOMPARE(solve(tubesToTime(1)).moves(), solve(tubesToTime()).moves()); }

    void theForecastLosesExactlyTheWinsThatTookLonger() {
        int late = 0;
        forAll(200, [&](Dice& dice) {
            Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 7);
            if (dice.oneIn(3)) infoOf(level).moveLimit = dice.between(1, 12);
            const Tally free = playtest(level, {.maxMoves = 60}, 6);
            const int seconds = *(infoOf(level).timeLimit = dice.between(1, 12));
            about(level);
            const Tally timed = playtest(level, {.maxMoves = 60}, 6);
            SW_CLAIM(timed.wins() == free.winningSeconds.countUpTo(seconds));
            late += timed.wins() < free.wins();
            const ModelRuns cached = modelRunsOf(level, {}, {}, kModelSeed, 6);
            const ModelRuns live = ModelRunner(level, {}).playUpTo(6);
            SW_CLAIM(cached.winRate({}) == live.winRate({}) &&
                     cached.lossProgress({}) == live.lossProgress({}));
            SW_CLAIM(playWithHelp(level, {.losses = {0, 1, 2, 3, 4, 5}}, {0, 0, 0, 0}, HintKind::Guided, {})
                         .rescued == live.total().wins());
        });
        QVERIFY(late > 5);
    }

    void theEstimateFollowsTheAnimationsOfEverySkinAndOfTiles() {
        const Timings slow{0.7F, 0.6F, 0.08F, 0.5F, 0.2F};
        const auto check = [](const Level& level, const Feel& feel) {
            Board board(level);
            RunClock clock;
            double shown = 0;
            Line moves = recordRun(level, BotKind::Skilled, 1, 12);
            // A win's clip lasts through its confetti.
            moves.pop_back();
            for (const Move& move : moves) {
                shown += clipOf(board, move, feel).duration();
                Events events;
                board.play(move, &events);
                clock.watch(events, board.facts().hasTray);
            }
            const double ratio = Pace{feel}.secondsFor(clock.activity()) / shown;
            QVERIFY2(ratio > 0.8 && ratio < 1.1, qPrintable(QString::number(ratio)));
        };
        for (const Timings& timings : {Timings(), slow}) {
            for (const Skin skin : {Skin::Balls, Skin::Birds, Skin::Water, Skin::Nuts})
                check(tubesToTime(), {timings, skin});
            check(hexRow("-/-/-/-", "AAAA/BAAA/AAAA/BBB/CBB/BBBB/C/C", 90), {timings});
        }
    }

    void moreChoicesTakeLonger() {
        RunClock few;
        RunClock many;
        few.think(2);
        many.think(30);
        QVERIFY(many.activity().thought > 2 * few.activity().thought);
    }

    void aSuggestedTimerKeepsThatShareAtAnyPace() {
        const ModelRuns runs = modelRunsOf(tubesToTime());
        for (const Pace& pace : {Pace(), Pace{{.skin = Skin::Water}, 2}}) {
            for (const double kept : {0.5, 0.9}) {
                const double share =
                    modelRunsOf(tubesToTime(suggestTimeLimit(runs, pace, kept)), {}, pace).winRate({}) /
                    runs.winRate({});
                QVERIFY2(std::abs(share - kept) < 0.06, qPrintable(QString::number(share)));
            }
        }
    }

    void theCallersClockEndsAGameForGood() {
        const std::unique_ptr<sw_game, decltype(&sw_free)> owned(
            sw_load(writeLevel(tubesToTime(10)).c_str(), nullptr, 0), sw_free);
        sw_game* game = owned.get();
        QCOMPARE(sw_time_limit(game), 10);
        QVERIFY(sw_play(game, {0, 4}) == SW_OK && sw_set_time(game, 10'000) == SW_OK);
        QCOMPARE(sw_status(game), int{SW_PLAYING});
        sw_set_time(game, 10'001);
        sw_set_time(game, 0);
        QCOMPARE(sw_status(game), int{SW_LOST});
        QVERIFY(sw_play(game, {1, 5}) > 0 && sw_undo(game) == SW_NO_MOVE &&
                sw_boost(game, SW_CONTAINER, 0, -1) == SW_NO_MOVE);
        QCOMPARE(sw_set_time(game, -1), int{SW_BAD_ARGUMENT});
        sw_deal(game, 1);
        QCOMPARE(sw_status(game), int{SW_PLAYING});
    }

    void theClockStandsStillAfterAWin() {
        PlaySession play(tubesToTime(10));
        const SolveResult result = solve(tubesToTime());
        for (const Move& move : result.solution) play.play(move);
        play.setSeconds(11);
        QCOMPARE(play.board().status(), Status::Won);
    }
};

SW_SUITE(TimersTest);
#include "timers_test.moc"

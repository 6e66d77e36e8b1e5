#include "web/playable.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include "analysis/outlook.h"
#include "level/identity.h"
#include "level/level_format.h"
#include "level/tester_keys.h"
#include "play/replay.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

web::SharedLevel sharedLevelOf(const Level& level, const std::string& file, int afterLosses = 0) {
    return {{file, {}, fingerprintOf(level)}, writeLevel(level), StarThresholds{2, 3}, afterLosses};
}

/// A tester with a mouse, who takes two seconds for everything.
struct Visitor {
    explicit Visitor(const web::SharedPack& pack, const std::optional<Tester>& results = {})
        : game(pack, results, results ? 2 : 1) {
        game.screen().setViewport({{360, 800}});
        game.open(0, now);
    }

    void make(MoveEnds move) {
        const auto [from, to] = game.screen().gestureFor(move);
        const bool drags = game.screen().clip().stage().firstSource > 0;
        now += 2;
        game.screen().point(from, false);
        game.press(now);
        game.screen().point(to, false);
        drags ? game.release(now) : game.press(now);
    }

    QJsonObject status() {
        return QJsonDocument::fromJson(QByteArray::fromStdString(game.takeStatus())).object();
    }
    const Tester& tester() { return game.journal().tester(); }

    web::Playable game;
    double now = 0;
};

}  // namespace

class PlayableTest : public QObject {
    Q_OBJECT

private slots:

    void whateverATesterDoesReplaysAndOutlastsAReload() {
        int actions = 0;
        forAll(120, [&](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 12));
            about(level);
            web::SharedPack pack{{sharedLevelOf(level, "a")}, HintKind::Guided, Economy{.adsPerAttempt = 9}};
            for (int booster = 0; booster < std::ssize(kBoosterNames); ++booster)
                pack.economy->boosters.insert(Booster{booster});
            Visitor visitor(web::readSharedPack(writeSharedPack(pack)));
            const Board start(level);
            for (int turn = 0; turn < 30; ++turn) {
                if (dice.oneIn(5))
                    visitor.game.use(
                        nameOf(dice.oneIn(2) ? Reward(Aid{dice.below(2)}) : Reward(Booster{dice.below(7)})),
                        visitor.now);
                visitor.make({dice.below(start.facts().hasTray ? start.traySize() : start.places()),
                              dice.below(start.places())});
                visitor.game.compose(visitor.now);
            }
            const Tester sent = readResults(writeResults(visitor.tester()));
            SW_CLAIM(sent == visitor.tester());
            if (sent.games.empty()) return;
            const TesterGame& game = sent.games.back();
            actions += static_cast<int>(game.actions.size());
            SW_CLAIM(Replay(level, game).fault.empty());
            Visitor again(pack, sent);
            SW_CLAIM(again.status()["moves"] ==
                     (game.ending == TesterGame::Ending::Unfinished ? game.moves : 0));
            TesterGame boastful = game;
            boastful.ending =
                game.ending == TesterGame::Ending::Won ? TesterGame::Ending::GaveUp : TesterGame::Ending::Won;
            SW_CLAIM(!Replay(level, boastful).fault.empty());
        });
        QVERIFY(actions > 300);
    }

    void aMoveThatWasTakenBackCountsAsAPause() {
        const Level level = sortLevel(2, "AB/BA/-");
        Visitor visitor({{sharedLevelOf(level, "a")}});
        visitor.make({1, 2});
        visitor.game.use("undo", visitor.now += 2);
        visitor.make({0, 2});
        visitor.make({1, 0});
        const Replay replay(level, visitor.tester().games.back());
        QCOMPARE(replay.pauses, (std::vector{6.0, 2.0}));
        QCOMPARE(visitor.status()["ending"], "won");
        QCOMPARE(visitor.game.journal().starsOn(0), 3);
    }

    void lossesEarnTheVariantAndEachLessonComesOnce() {
        sort::Level locked = sortLevel(2, "AB/BA/-/-");
        locked.containers[3].lock = 1;
        Visitor visitor({{sharedLevelOf(sortLevel(2, "AB/BA/-"), "a"),
                          sharedLevelOf(sortLevel(2, "AB/A/B"), "b", 2), sharedLevelOf(locked, "c")}});
        QVERIFY(visitor.status().contains("hint") && visitor.status()["lessons"].toArray().size() == 2);
        for (const int level : {0, 1}) {
            visitor.make({0, 2});
            visitor.game.giveUp(false);
            visitor.game.open(0, visitor.now);
            QCOMPARE(visitor.status()["level"], level);
        }
        visitor.game.open(2, visitor.now);
        const QJsonArray lessons = visitor.status()["lessons"].toArray();
        QVERIFY(lessons.size() == 1 && lessons[0].toString().contains("padlock") &&
                !visitor.status().contains("hint"));
        for (const Property* property : allProperties())
            QVERIFY2(property->lesson.ends_with('.'), property->key.data());
    }

    void aSolversHintFollowsTheStoredSolutionWhileThePlayerDoes() {
        Level level = sortLevel(2, "AB/BA/-/-");
        infoOf(level).solution = Line{sort::Move{1, 3}, sort::Move{0, 2}};
        Visitor visitor({{sharedLevelOf(level, "a")}, HintKind::Solver});
        const auto hintsAt = [&](MoveEnds move) {
            visitor.game.use("hint", visitor.now);
            const auto [from, to] = visitor.game.screen().gestureFor(move);
            const QJsonValue hint = visitor.status()["hint"];
            return hint[0]["x"] == qRound(from.x) && hint[1]["x"] == qRound(to.x);
        };
        visitor.make({1, 3});
        QVERIFY(hintsAt({0, 2}));
        visitor.game.use("undo", visitor.now);
        visitor.make({0, 2});
        QVERIFY(hintsAt({1, 0}));
    }

    void findsTheMoveThatLostAGame() {
        Level level = sortLevel(2, "AB/BA/-");
        infoOf(level).moveLimit = 2;
        QCOMPARE(losingStepOf(level, {sort::Move{0, 2}, sort::Move{1, 0}}, {}), std::nullopt);
        // With no win from the start, no move is to blame.
        infoOf(level).moveLimit = 1;
        QCOMPARE(losingStepOf(level, {sort::Move{0, 2}}, {}), std::nullopt);
        level = sortLevel(2, "AB/BA/-", {.win = sort::WinRule::Full});
        infoOf(level).moveLimit = 3;
        QCOMPARE(
            losingStepOf(
                level, {Boost{Booster::Container}, sort::Move{0, 2}, sort::Move{2, 3}, sort::Move{1, 0}}, {}),
            3);
    }
};

SW_SUITE(PlayableTest);
#include "playable_test.moc"

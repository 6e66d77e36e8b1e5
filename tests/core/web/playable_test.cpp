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
        game.reopen(std::nullopt, now);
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
    /// On the piece that has that many under it. Returns what the page says.
    QString tap(int pile, int below) {
        const motion::Touch touch = game.screen().touchAt(now);
        game.screen().point(touch.camera.project(touch.stage.placeOf(pile, below)), false);
        game.press(now);
        game.release(now);
        return status()["notice"].toString();
    }

    /// Each change has a star before it.
    QStringList card() const {
        QStringList lines;
        for (const QJsonValue line :
             QJsonDocument::fromJson(QByteArray::fromStdString(game.lessons())).array()) {
            if (line["isNews"].toBool())
                lines << (line["hasChanged"].toBool() ? "*" : "") + line["text"].toString();
        }
        return lines;
    }

    const Tester& tester() { return game.journal().tester(); }
    QStringList endings() {
        QStringList names;
        for (const TesterGame& each : game.journal().results().games)
            names << QString::fromUtf8(kEndingNames.at(static_cast<std::size_t>(each.ending)));
        return names;
    }

    web::Playable game;
    double now = 0;
};

}  // namespace

class PlayableTest : public QObject {
    Q_OBJECT

private slots:
    void aTimerRunsFromTheFirstMoveAndItsLossSurvivesAReload() {
        Level level = sortLevel(3, "ABA/BAB/-");
        infoOf(level).timeLimit = 10;
        const web::SharedPack pack{.levels = {sharedLevelOf(level, "1.json")}};
        Visitor visitor(pack);
        visitor.game.passTime(60);
        visitor.make({0, 2});
        visitor.game.passTime(4);
        QCOMPARE(visitor.status()["secondsLeft"], 6);
        visitor.game.passTime(7);
        visitor.make({1, 0});
        Visitor again(pack, visitor.tester());
        for (Visitor* each : {&visitor, &again}) {
            QCOMPARE(each->status()["whyLost"], "Time is up");
            QCOMPARE(each->endings(), QStringList{"lost"});
            QCOMPARE(each->tester().games.back().moves, 1);
        }
        QCOMPARE(Replay(level, visitor.tester().games.back()).fault, "");
        again.game.restart(again.now);
        QCOMPARE(again.status()["secondsLeft"], 10);
    }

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
            const TesterGame& game = sent.games.back();
            actions += static_cast<int>(game.actions.size());
            SW_CLAIM(Replay(level, game).fault.empty());
            Visitor again(pack, sent);
            SW_CLAIM(again.tester() == sent && again.status()["moves"] == game.moves);
            // Help that was given stays given.
            pack.economy = Economy{.freeHints = 0, .freeUndos = 0, .adsPerAttempt = 0};
            Visitor stinted(pack, sent);
            SW_CLAIM(stinted.tester() == sent);
            for (int place = 0; place < again.game.screen().clip().stage().size(); ++place)
                SW_CLAIM(stinted.game.screen().clip().stage().piles.at(place).place.pieces ==
                         again.game.screen().clip().stage().piles[place].place.pieces);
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

    void theBoardsOfAPoolTakeTurnsUntilTheVariantIsEarned() {
        web::SharedPack pack{{sharedLevelOf(sortLevel(2, "AB/BA/-"), "a"),
                              sharedLevelOf(sortLevel(2, "BA/AB/-"), "b"),
                              sharedLevelOf(sortLevel(2, "AB/AB/-"), "c", 4)}};
        pack.levels[1].isPooled = true;
        Visitor visitor(web::readSharedPack(web::writeSharedPack(pack)));
        for (const int level : {1, 0, 1, 2, 2}) {
            visitor.make({0, 2});
            visitor.game.restart(visitor.now);
            QCOMPARE(visitor.status()["level"], level);
        }
    }

    void lossesEarnTheVariantAndEachLessonComesOnce() {
        sort::Level locked = sortLevel(2, "AB/BA/-/-");
        locked.containers[3].lock = 1;
        Visitor visitor({{sharedLevelOf(sortLevel(2, "AB/BA/-"), "a"),
                          sharedLevelOf(sortLevel(2, "AB/A/B"), "b", 2), sharedLevelOf(locked, "c")}});
        QVERIFY(visitor.status().contains("hint") && visitor.card().size() == 2);
        for (const int level : {0, 1}) {
            visitor.make({0, 2});
            // The second leaves a game without a move, which earns nothing.
            visitor.game.restart(visitor.now);
            visitor.game.restart(visitor.now);
            QCOMPARE(visitor.status()["level"], level);
        }
        visitor.game.open(2, visitor.now);
        QVERIFY(visitor.card().size() == 1 && visitor.card()[0].contains("padlock") &&
                !visitor.status().contains("hint"));
        for (const Property* property : allProperties())
            QVERIFY2(property->lesson.ends_with('.'), property->key.data());
    }

    void aGameWithoutAMoveIsNoAttempt() {
        const web::SharedPack pack{
            {sharedLevelOf(sortLevel(2, "AB/BA/-"), "a")}, HintKind::Guided, Economy{}};
        Visitor visitor(pack);
        visitor.make({0, 2});
        visitor.game.restart(visitor.now);
        visitor.game.use("hint", visitor.now);
        Visitor again(pack, visitor.tester());
        QVERIFY(again.status().contains("hint") && again.status()["helps"][1]["left"] == 0);
        again.game.giveUp();
        QVERIFY(again.status()["ending"] == "gaveUp" && again.status()["helps"][1]["isUsable"] == false);
        again.game.restart(again.now);
        QCOMPARE(again.endings(), QStringList{"gaveUp"});
        QCOMPARE(again.tester().games.size(), 2);
    }

    void eachLevelKeepsItsGameAlsoUnderAnotherFileName() {
        Level limited = sortLevel(2, "AB/BA/-/-");
        infoOf(limited).moveLimit = 1;
        web::SharedPack pack{{sharedLevelOf(sortLevel(2, "AB/BA/-"), "a"), sharedLevelOf(limited, "b")}};
        Visitor visitor(pack);
        visitor.make({0, 2});
        visitor.game.rate(4, "fine");
        visitor.game.open(1, visitor.now);
        visitor.make({0, 2});
        QCOMPARE(visitor.endings(), (QStringList{"unfinished", "lost"}));

        for (web::SharedLevel& level : pack.levels) level.version.file += "-renamed";
        Visitor again(pack, visitor.tester());
        QVERIFY(again.status()["level"] == 1 && again.status()["ending"] == "lost");
        again.game.use("undo", again.now);
        again.game.open(0, again.now);
        QVERIFY(again.status()["moves"] == 1 && again.status()["note"] == "fine");
        again.make({1, 0});
        QCOMPARE(again.endings(), (QStringList{"unfinished", "won"}));
        QCOMPARE(Visitor(pack, again.tester()).game.journal().starsOn(0), 3);
    }

    void theCardSaysWhatDiffersFromTheLevelBefore() {
        const Level single = sortLevel(2, "AB/BA/-");
        const Level runs = sortLevel(2, "AB/BA/-", {.move = sort::MoveRule::Run});
        Visitor visitor(
            {{sharedLevelOf(single, "a"), sharedLevelOf(hexRow("-/-/-", "A/B/A", 9), "b"),
              sharedLevelOf(runs, "c"), sharedLevelOf(hexRow("-/-/-", "A/B/A", 9, {.clearAt = 4}), "d")}});
        const auto playOn = [&](int level) {
            visitor.make({0, 2});
            visitor.game.giveUp();
            visitor.game.open(level, visitor.now);
            return visitor.card();
        };
        QVERIFY(playOn(1).contains("Reach the goal before the board is full or the stacks run out."));
        QCOMPARE(playOn(2), QStringList{"*Matching pieces on top move together, as many as fit."});
        QCOMPARE(playOn(3), QStringList{"*4 matching tiles clear."});
        QCOMPARE(playOn(0), QStringList{"*Pieces move one at a time."});
        QCOMPARE(playOn(1), QStringList{"*10 matching tiles clear."});
        QCOMPARE(playOn(1), QStringList());
    }

    void aTapOnWhatIsShutOrMarkedSaysWhy() {
        sort::Level level = sortLevel(2, "AB/BA/CC/-/-", {.completed = sort::CompletedRule::Seals});
        level.containers[0].hidden = 1;
        level.containers[3].lock = 2;
        Visitor visitor({{sharedLevelOf(level, "a")}});
        QVERIFY(visitor.tap(3, 0).startsWith("A padlock"));
        QCOMPARE(visitor.tap(2, 0), "A complete container is sealed.");
        QCOMPARE(visitor.tap(0, 1), "");
        QCOMPARE(visitor.tap(1, 1), "The target is full.");
        QVERIFY(visitor.tap(0, 0).contains("question mark"));

        // The middle of a crowded board has cells in front of it.
        hex::Level crowded = crowdedLevel();
        for (hex::Cell& cell : crowded.cells) cell.stack.clear();
        const int middle = static_cast<int>(crowded.cells.size()) / 2;
        close(crowded.cells[middle], hex::Blocker::Wood, 1);
        Visitor other({{sharedLevelOf(crowded, "a")}});
        for (int cell = 0; cell < std::ssize(crowded.cells); ++cell)
            QCOMPARE(other.tap(cell, 0).startsWith("Wood"), cell == middle);
    }

    void padlocksAndAQueueCountDown() {
        sort::Level tubes = sortLevel(2, "AB/B/AC/C/-");
        tubes.containers[4].lock = 2;
        hex::Level cells = hexRow("AA/-/-/-/-", "A/B/C", 9, {.clearAt = 3, .traySize = 2});
        close(cells.cells[4], hex::Blocker::Lock, 5);
        for (const auto& [level, before, after] : {std::tuple(Level(tubes), 2, 1), {cells, 5, 2}}) {
            Visitor visitor({{sharedLevelOf(level, "a")}});
            visitor.make({0, 1});
            const motion::Clip& clip = visitor.game.screen().clip();
            QCOMPARE(clip.stage().marks.at(0).value, before);
            QVERIFY(clip.markChanges()[0].value == after && clip.markChanges()[0].time <= clip.duration());
            QCOMPARE(Visitor({{sharedLevelOf(level, "a")}}, visitor.tester())
                         .game.screen()
                         .clip()
                         .stage()
                         .marks.at(0)
                         .value,
                     after);
        }
        Visitor visitor({{sharedLevelOf(cells, "a")}});
        for (const MoveEnds move : {MoveEnds{0, 1}, {1, 2}, {0, 0}}) {
            QCOMPARE(visitor.status()["stacksLeft"], 3 - visitor.status()["moves"].toInt());
            visitor.make(move);
        }
        QCOMPARE(visitor.status()["whyLost"], "Out of stacks");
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

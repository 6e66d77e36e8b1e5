#include "play/play_session.h"

#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

struct CountingGate : AdGate {
    bool offerRewarded(Reward /*reward*/) override { return ++ads <= 2; }
    void showInterstitial() override { ++interstitials; }

    int ads = 0;
    int interstitials = 0;
};

}  // namespace

class PlaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void theMoveLimitEndsPlayAndUndoReopensIt() {
        sort::Level level = sortLevel(2, "AB/BA/-");
        level.info.moveLimit = 1;
        PlaySession play(level);
        QVERIFY(!play.play(sort::Move{0, 2}) && play.movesLeft() == 0 && play.events().size() == 1);
        QCOMPARE(play.play(sort::Move{1, 0}), Refusal::GameOver);
        QVERIFY(!play.canUse(Aid::Hint) && play.undo() && play.events().empty());
        QVERIFY(play.movesLeft() == 1 && play.canUse(Aid::Hint) && !play.undo());
    }

    void helpIsPaidForAsTheEconomySays() {
        const Level level = sortLevel(2, "AB/BA/-");
        PlaySession play(level);
        QVERIFY(!play.canUse(Booster::Container) && !play.payFor(Booster::Container));
        CountingGate gate;
        play.setEconomy(Economy{.freeUndos = 1,
                                .undosPerAd = 1,
                                .boosters = {Booster::Container, Booster::Hammer},
                                .interstitialEvery = 1},
                        gate);
        QVERIFY(play.offers(Booster::Container) && !play.offers(Booster::Hammer));
        for (const int ads : {0, 1}) QVERIFY(!play.play(sort::Move{0, 2}) && play.undo() && gate.ads == ads);
        QVERIFY(!play.play(sort::Move{0, 2}) && play.payFor(Booster::Container));
        play.boost({Booster::Container});
        QVERIFY(play.isBoosted() && play.board().places() == 4 && play.board().movesMade() == 1 &&
                play.canUse(Aid::Undo));
        // The gate declines the third ad.
        QVERIFY(!play.play(sort::Move{0, 3}) && !play.undo() && play.moves().size() == 1);
        play.endAttempt();
        play.begin(level);
        QVERIFY(gate.interstitials == 1 && !play.isBoosted() && play.allowance()->left(Aid::Undo) == 1);
    }
};

SW_SUITE(PlaySessionTest);
#include "play_session_test.moc"

#include "analysis/helped_play.h"
#include "level/board.h"
#include "play/ad_gate.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {
struct TallyingGate : AdGate {
    bool offerRewarded(Reward /*reward*/) override {
        ++offers;
        return grants;
    }
    void showInterstitial() override { ++interstitials; }

    bool grants = true;
    int offers = 0;
    int interstitials = 0;
};
}  // namespace

class HelpTest : public QObject {
    Q_OBJECT
private slots:
    void whatIsFreeComesFirstAndThenAdsUpToTheirLimit() {
        TallyingGate gate;
        Allowance allowance({.freeUndos = 1, .undosPerAd = 2, .adsPerAttempt = 1, .interstitialEvery = 2},
                            gate);
        QVERIFY(allowance.take(Aid::Undo) && gate.offers == 0);
        gate.grants = false;
        QVERIFY(!allowance.take(Aid::Undo) && gate.offers == 1);
        gate.grants = true;
        QVERIFY(allowance.take(Aid::Undo) && allowance.take(Aid::Undo) && gate.offers == 2);
        QVERIFY(!allowance.take(Aid::Undo) && !allowance.take(Booster::Hammer) && gate.offers == 2);
        for (int attempt = 0; attempt < 5; ++attempt) allowance.endAttempt();
        QCOMPARE(gate.interstitials, 2);
        QCOMPARE(allowance.left(Aid::Undo), 1);
    }

    void boostersReviveALostGame() {
        Board tubes(sortLevel(2, "AB/BA"));
        tubes.boost({Booster::Container});
        QCOMPARE(tubes.status(), Status::Playing);

        hex::Level level = hexRow("AB/-", "C/A/A/B", 10);
        level.cells[1].blocker = hex::Blocker::Ad;
        for (const auto& [booster, cell] : {std::pair(Booster::Hammer, 0), {Booster::Cell, 1}}) {
            Board board(level);
            QCOMPARE(board.status(), Status::Lost);
            QCOMPARE(board.targetsOf(booster), std::vector{cell});
            board.boost({booster, cell});
            QCOMPARE(board.status(), Status::Playing);
            QCOMPARE(board.as<hex::Board>()->field().cleared(), 0);
            board.boost({Booster::Refresh});
            QCOMPARE(hex::tilesOf(board.as<hex::Board>()->tray()[0]), stackOf("B"));
        }
    }

    void helpIsTriedOnTheVeryGamesThatWereLost() {
        forAll(150, [](Dice& dice) {
            Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 7);
            if (dice.oneIn(3)) infoOf(level).moveLimit = dice.between(1, 12);
            about(level);
            const ModelRuns runs = modelRunsOf(level, {}, {}, 1, 6);
            const auto wins = static_cast<int>(playtest(level, {}, 6).wins());
            SW_CLAIM(std::ssize(runs.losses) == 6 - wins);
            const Economy none{0, 0, 0, 0};
            const HelpedTally bare = playWithHelp(level, runs, none, HintKind::Guided, {});
            SW_CLAIM(bare.rescued == 0 && bare.rewardedAds == 0 && bare.winRate(0.25) == 0.25);
            const ModelRuns all{.losses = {0, 1, 2, 3, 4, 5}};
            SW_CLAIM(playWithHelp(level, all, none, HintKind::Guided, {}).rescued == wins);
            const Economy rich{
                .boosters = {Booster::Container, Booster::Hammer, Booster::Refresh, Booster::Cell}};
            const HelpedTally helped =
                playWithHelp(level, runs, rich, static_cast<HintKind>(dice.below(3)), {});
            SW_CLAIM(helped.winRate(0) <= 1 && helped.adsPerAttempt(0) <= rich.adsPerAttempt);
        });
    }

    void onlyALostGameCostsARewardedAd() {
        const Level level = sortLevel(2, "AB/BA");
        const Economy economy{.boosters = {Booster::Container}, .interstitialEvery = 4};
        const HelpedTally helped = playWithHelp(level, modelRunsOf(level), economy, HintKind::Guided, {});
        QCOMPARE(helped.losses, ModelRuns::kLossesKept);
        QCOMPARE(helped.winRate(0), 1);
        QCOMPARE(helped.adsPerAttempt(0), 1.25);
        QCOMPARE(helped.adsPerAttempt(0.5), 0.75);
    }
};

SW_SUITE(HelpTest);

#include "help_test.moc"

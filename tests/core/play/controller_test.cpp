#include "play/controller.h"

#include "analysis/solve.h"
#include "play/play_session.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

/// A game with every booster, whose host keeps the bill.
struct BilledGame : PlayHost {
    explicit BilledGame(const Level& level, HintKind hint = HintKind::Guided, int mostAds = 3) {
        Economy economy{.adsPerAttempt = mostAds};
        for (int booster = 0; booster < std::ssize(kBoosterNames); ++booster)
            economy.boosters.insert(Booster{booster});
        play.begin(level, 7, hint, economy);
    }

    bool offerRewarded(Reward /*reward*/) override {
        ads += watchesAds;
        return watchesAds;
    }
    void showInterstitial() override {}
    void acted(const Action& action, const Board& /*before*/) override { actions.push_back(action); }
    Advice advice() const override { return known; }

    HelpButton button(Reward reward) const {
        const std::vector<HelpButton> buttons = play.buttons();
        return buttons.at(std::ranges::find(buttons, reward, &HelpButton::reward) - buttons.begin());
    }

    PlayController play{*this};
    std::vector<Action> actions;
    Advice known;
    bool watchesAds = true;
    int ads = 0;
};

}  // namespace

class ControllerTest : public QObject {
    Q_OBJECT

private slots:
    void aHintWithNoWinLeftIsFreeAndSuggestsUndo() {
        Level sort = sortLevel(2, "AB/BA/-/-", {.win = sort::WinRule::Full});
        infoOf(sort).moveLimit = 3;
        const Level hex = hexRow("AA/-/-/-", "AA/B/C/D", 4, {.clearAt = 4, .traySize = 1});
        for (const auto& [level, line] :
             {std::pair(sort, Line{sort::Move{0, 2}, sort::Move{2, 3}}), {hex, Line{hex::Move{0, {3, 0}}}}}) {
            for (const HintKind kind : {HintKind::Classic, HintKind::Guided, HintKind::Solver}) {
                BilledGame game(level, kind);
                for (const Move& move : line) QVERIFY(game.play.make(move));
                for (int press = 0; press < 5; ++press) game.play.use(Aid::Hint);
                QVERIFY(!game.play.hint() && game.ads == 0 && game.button(Aid::Hint).left == 1);
                QCOMPARE(game.play.prompt(), "No win is left from here, so you paid nothing. Undo a move.");
                QVERIFY(game.button(Aid::Undo).isSuggested);
                game.play.use(Aid::Undo);
                for (int press = 0; press < 5; ++press) game.play.use(Aid::Hint);
                QVERIFY(game.play.hint() && game.ads == 0 && game.button(Aid::Hint).costsAd);
                QVERIFY(game.play.prompt().empty() && !game.button(Aid::Undo).isSuggested);
            }
        }
    }

    void aHintWaitsForTheSolverAndIsChargedWhenItShows() {
        for (const Advice& advice : {Advice{.hasNoWin = true}, Advice{.move = sort::Move{1, 3}}}) {
            BilledGame game(sortLevel(2, "AB/BA/-/-"), HintKind::Solver);
            game.known.isSearching = true;
            for (int press = 0; press < 5; ++press) game.play.use(Aid::Hint);
            QVERIFY(game.actions.empty() && game.play.prompt().starts_with("Looking"));
            game.known = advice;
            game.play.takeAdvice();
            QCOMPARE(game.play.hint(), advice.move);
            QCOMPARE(game.button(Aid::Hint).left, advice.move ? 0 : 1);
        }
    }

    void aBoosterIsChargedOnlyWhenUsed() {
        BilledGame game(hexRow("AA/B/-/C/-", "D/D", 99));
        QVERIFY(game.play.make(hex::Move{0, {4, 0}}));
        game.play.use(Booster::Hammer);
        QCOMPARE(game.play.targets(), (std::vector{0, 1, 3, 4}));
        for (const HelpButton& button : game.play.buttons()) {
            QCOMPARE(button.isUsable, button.reward == Reward(Booster::Hammer));
            if (!button.isAimed) game.play.use(button.reward);
        }
        QVERIFY(!game.play.choose(2) && !game.play.make(hex::Move{1, {2, 0}}));
        game.play.use(Booster::Hammer);
        QVERIFY(!game.play.isAiming() && game.ads == 0 && game.actions.size() == 1);

        for (const bool watches : {false, true}) {
            game.watchesAds = watches;
            game.play.use(Booster::Swap);
            // The second tap lets go of the first.
            for (const int place : {0, 0, 1}) QVERIFY(!game.play.choose(place) && game.ads == 0);
            QCOMPARE(game.play.choose(3), watches);
            QVERIFY(!game.play.isAiming() && game.ads == int{watches});
        }
        QCOMPARE(game.actions.back(), (Action{0, Action::Kind::UseBooster, 1, 3, Booster::Swap}));
    }

    void nothingIsChargedButWhatIsGivenAndTheStepsLeadToTheBoard() {
        int boosted = 0;
        forAll(150, [&](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 7));
            about(level);
            BilledGame game(level, HintKind{dice.below(3)}, 99);
            PlayController& play = game.play;
            const Board start = play.session().board();
            const auto purse = [&] {
                return std::tuple(game.ads, game.button(Aid::Hint).left, game.button(Aid::Undo).left);
            };
            Line moves;
            for (int turn = 0; turn < 25; ++turn) {
                const auto before = purse();
                const PlaySteps steps = play.session().steps();
                const bool hadHint = play.hint().has_value();
                play.session().board().listMoves(moves);
                if (dice.oneIn(3)) {
                    play.use(dice.pick(play.buttons()).reward);
                } else if (play.isAiming()) {
                    play.choose(dice.pick(play.targets()));
                } else if (!moves.empty()) {
                    play.make(dice.pick(moves));
                }
                SW_CLAIM(purse() == before || steps != play.session().steps() || (play.hint() && !hadHint));
            }
            const PlaySteps steps = play.session().steps();
            const std::string key = play.session().board().key();
            Board board = start;
            for (const PlayStep& step : steps) applyTo(board, step);
            play.goTo({});
            SW_CLAIM(board.key() == key && play.session().board().key() == start.key());
            play.goTo(steps);
            SW_CLAIM(play.session().board().key() == key);
            boosted += play.session().isBoosted();
        });
        QVERIFY(boosted > 30);
    }

    void aDeadEndIsOneForTheSolverToo() {
        int deadEnds = 0;
        forAll(200, [&](Dice& dice) {
            const Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : Level(anyHexLevel(dice, 4));
            about(level);
            const Board board(level, MoveLimit::Ignore);
            if (deadEndAt(board) == DeadEnd::Unproven) return;
            ++deadEnds;
            SW_CLAIM(solveFrom(board).status == SolveStatus::Unsolvable);
        });
        QVERIFY(deadEnds > 20);
    }
};

SW_SUITE(ControllerTest);
#include "controller_test.moc"

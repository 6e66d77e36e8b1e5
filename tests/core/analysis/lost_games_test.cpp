#include "../search/plain_search.h"
#include "analysis/move_shares.h"
#include "analysis/why_lost.h"
#include "support/notation.h"
#include "support/property.h"
#include "support/suite.h"

using namespace sw;
using namespace sw::test;

namespace {

Level trappyTubes() {
    return sortLevel(4, "IIAE/CADI/HHGI/CBHB/FDEG/FBCH/ABGF/GFEA/DEDC/-/-",
                     {sort::MoveRule::Run, sort::WinRule::Full});
}

Level tightHive() {
    hex::Level level{.info = {.palette = paletteOf(5)},
                     .goal = {.tiles = 100},
                     .spawn = hex::Spawn{.tiers = {{.colors = {0, 1, 2, 3, 4}}}}};
    for (const hex::Coord at : hex::hexagon(1)) level.cells.push_back({at});
    return level;
}

struct StudiedLevel {
    explicit StudiedLevel(const Level& level, const PlaytestPlan& plan = {}, int count = 300)
        : runs(ModelRunner(level, plan).playUpTo(count)),
          lost(lostGamesOf(level, plan, runs, {})),
          why(QString::fromStdString(whyLost(level, runs, lost, Skin::Water))) {}

    ModelRuns runs;
    LostGames lost;
    QString why;
};

}  // namespace

class LostGamesTest : public QObject {
    Q_OBJECT

private slots:
    void theDecidingMoveIsTheFirstAfterWhichAPlainSearchHasNoWin() {
        int decided = 0;
        forAll(1500, [&](Dice& dice) {
            sort::Level level = anySortLevel(dice);
            if (dice.oneIn(3)) level.info.moveLimit = dice.between(1, 12);
            about(level);
            const PlainAnalysis plain = analyzePlainly(level);
            const Board start(level, MoveLimit::Ignore);
            WinJudge judge(start, level.info.moveLimit, {});
            const int limit = level.info.moveLimit.value_or(1000);
            for (int game = 0; game < 6; ++game) {
                Board board = start;
                Line line;
                Line legal;
                int position = 0;
                const auto hasWin = [&] {
                    return plain.distances[position].value_or(9999) <= limit - std::ssize(line);
                };
                const bool wasWinnable = hasWin();
                std::optional<int> expected;
                while (board.status() == Status::Playing && std::ssize(line) < std::min(limit, 12)) {
                    board.listMoves(legal);
                    board.play(line.emplace_back(dice.pick(legal)));
                    position =
                        static_cast<int>(std::ranges::find(plain.boards, board.key(), &sort::Board::key) -
                                         plain.boards.begin());
                    if (wasWinnable && !expected && !hasWin()) expected = line.size();
                }
                const WinJudge::Ruling ruling = judge.rulingOn(line);
                SW_CLAIM(ruling.hasWinLeft == hasWin() && ruling.decidedAt == expected);
                decided += expected.has_value();
            }
        });
        QVERIFY2(decided > 50, qPrintable(QString::number(decided)));
    }

    void eachStudiedGameIsOneThatWasLost() {
        forAll(150, [](Dice& dice) {
            Level level = dice.oneIn(2) ? Level(anySortLevel(dice)) : anyHexLevel(dice, 7);
            if (dice.oneIn(3)) infoOf(level).moveLimit = dice.between(1, 12);
            if (dice.oneIn(3)) infoOf(level).timeLimit = dice.between(1, 20);
            about(level);
            const StudiedLevel study(level, {.maxMoves = 60}, 5);
            SW_CLAIM(std::ssize(study.lost.games) == 5 - study.runs.total().wins());
            Histogram progress;
            for (const LostGame& game : study.lost.games) {
                Board board(level, MoveLimit::Apply,
                            dealsEachAttempt(level) ? std::optional(game.run.dealSeed) : std::nullopt);
                SW_CLAIM(!playLine(board, game.run.moves) && board.status() != Status::Won);
                progress.add(game.run.progress);
            }
            SW_CLAIM(progress.mean() == study.runs.total().progressAtLoss.mean());
        });
    }

    void theSentenceHoldsOfTheGames() {
        const StudiedLevel study(trappyTubes());
        const QRegularExpressionMatch match =
            QRegularExpression(R"(^(Most|Nearly all) losses are decided by move (\d+))").match(study.why);
        QVERIFY2(match.hasMatch(), qPrintable(study.why));
        const Histogram moves = study.lost.decidedAt();
        QVERIFY(2 * moves.countUpTo(match.captured(2).toInt()) > std::ssize(study.lost.games));
    }

    void aTypicalLossHasAMoveThatWouldHaveSavedIt() {
        const TypicalLoss loss = *typicalLossOf(trappyTubes(), Pace(), {});
        Line line(loss.run.moves.begin(), loss.run.moves.begin() + loss.decidedAt.value());
        WinJudge judge(Board(trappyTubes()), std::nullopt, {});
        QCOMPARE(judge.rulingOn(line).hasWinLeft, false);
        line.back() = loss.savingMove.value();
        QCOMPARE(judge.rulingOn(line).hasWinLeft, true);
    }

    void aDealtLevelSaysWhenItFillsAndClaimsNoDecidingMove() {
        const StudiedLevel study(tightHive());
        QVERIFY2(study.why.contains("when the board fills, around move"), qPrintable(study.why));
        QCOMPARE(study.lost.decidedAt().total(), 0);
    }

    void aHandfulOfLossesExplainsNothing() {
        QCOMPARE(StudiedLevel(hexRow("-/-", "AAAAAAAAAA", 10)).why, "None of the 300 games was lost.");
        QVERIFY(StudiedLevel(tightHive(), {}, 5).why.contains("too few to say why"));
    }

    void fiveMoreMovesSaveWhatTheLongerLimitWins() {
        Level level = trappyTubes();
        infoOf(level).moveLimit = 29;
        const ModelRuns runs = ModelRunner(level, {}).playUpTo(90);
        const Rescues rescues = rescuesOf(level, {}, runs, {}, {});
        infoOf(level).moveLimit = 34;
        const std::int64_t more = playtest(level, {}, 90).wins() - runs.total().wins();
        QVERIFY(more > 0);
        QCOMPARE(std::llround(rescues.byMoreMoves.value() * static_cast<double>(runs.losses.size())), more);
        const Rescues free =
            rescuesOf(trappyTubes(), {}, ModelRunner(trappyTubes(), {}).playUpTo(90), {}, {});
        QVERIFY(!free.byMoreMoves && free.byOneBooster > 0.2);
    }

    void theSharesOfMovesAreThoseOfTheModelsFirstMoves() {
        const auto shares = moveSharesOn(Board(sortLevel(3, "BAA/BBA/-")), {});
        double sum = 0;
        for (const auto& [move, share] : shares) sum += share;
        QVERIFY(shares.size() == 2 && sum > 0.9 && sum < 1.001);
        const auto alike = moveSharesOn(Board(sortLevel(2, "AB/BA/-/-")), {});
        for (const auto& [move, share] : alike) QVERIFY(std::abs(share - 0.25) < 0.06);
    }
};

SW_SUITE(LostGamesTest);
#include "lost_games_test.moc"

#include "analysis/lost_games.h"

#include "analysis/helped_play.h"
#include "analysis/solve.h"
#include "base/limits.h"

namespace sw {

namespace {

int emptyPlacesOn(const Board& board) {
    int count = 0;
    for (int index = 0; index < board.places(); ++index) {
        const Place place = board.place(index);
        count += place.state == Place::State::Open && place.pieces.empty();
    }
    return count;
}

LostGame::Ending endingOf(const Board& end, const PlayedRun& run, std::optional<int> moveLimit) {
    using enum LostGame::Ending;
    if (run.isOutOfTime) return OutOfTime;
    if (end.status() == Status::Playing) return end.movesMade() == moveLimit ? OutOfMoves : GaveUp;
    if (end.facts().hasTray) return emptyPlacesOn(end) == 0 ? FullBoard : NoStacks;
    return hasExploded(end.marks()) ? Exploded : NoMove;
}

LostGame::Spares sparesAt(Board board, const Line& moves, int decidedAt) {
    for (const Move& move : std::span(moves).first(decidedAt - 1)) board.play(move);
    const Move& deciding = moves[decidedAt - 1];
    if (board.facts().hasTray || !board.place(board.endsOf(deciding).to).pieces.empty())
        return LostGame::Spares::Untouched;
    board.play(deciding);
    return emptyPlacesOn(board) == 0 ? LostGame::Spares::LastFilled : LostGame::Spares::OneFilled;
}

Board startOfRun(const Level& level, const PlayedRun& run) {
    return Board(level, MoveLimit::Ignore,
                 dealsEachAttempt(level) ? std::optional(run.dealSeed) : std::nullopt);
}

bool isProven(const LostGame& game) {
    return game.ruling.decidedAt || game.ruling.hasWinLeft == true;
}

}  // namespace

Histogram LostGames::decidedAt() const {
    Histogram moves;
    if (10 * std::ranges::count_if(games, isProven) < 9 * std::ssize(games)) return moves;
    for (const LostGame& game : games) {
        if (game.ruling.decidedAt) moves.add(*game.ruling.decidedAt);
    }
    return moves;
}

LostGames lostGamesOf(const Level& level, PlaytestPlan plan, const ModelRuns& runs, const Budget& budget,
                      const std::function<void(const LostGames&)>& progress) {
    constexpr std::uint64_t kHintsForAProof = 8;
    plan.moveLimit = MoveLimit::Apply;
    const std::unique_ptr<Playtester> tester = playtesterFor(level, plan);
    const Board start(level, MoveLimit::Ignore);
    const std::optional<int> moveLimit = infoOf(level).moveLimit;
    Budget each = budget;
    each.effort = kHintsForAProof * effortsOf(level).hint;
    std::optional<WinJudge> judge;
    if (!dealsEachAttempt(level)) judge.emplace(start, moveLimit, each);

    LostGames lost{.sparesAtStart = emptyPlacesOn(start)};
    std::size_t unproven = 0;
    for (const int number : runs.losses) {
        const std::optional<PlayedRun> run = tester->replay(number, budget);
        if (!run) break;
        Board end = startOfRun(level, *run);
        playLine(end, run->moves);
        LostGame game{*run, endingOf(end, *run, moveLimit)};
        if (judge) game.ruling = judge->rulingOn(run->moves);
        if (budget.exceededBy() != Limit::None) break;
        if (game.ruling.decidedAt) game.spares = sparesAt(start, run->moves, *game.ruling.decidedAt);
        // Proofs that fail are the slow ones, and too many leave nothing to say.
        unproven += !isProven(game);
        if (unproven > 1 + lost.games.size() / 10) judge.reset();
        lost.games.push_back(std::move(game));
        if (progress) progress(lost);
    }
    return lost;
}

std::optional<TypicalLoss> typicalLossOf(const Level& level, const LostGames& lost, const Budget& budget) {
    const bool isKnown = lost.decidedAt().total() > 0;
    const auto kindOf = [&](const LostGame& game) {
        return isKnown && game.ruling.decidedAt ? -1 - static_cast<int>(game.spares)
                                                : static_cast<int>(game.ending);
    };
    std::map<int, std::vector<const LostGame*>> kinds;
    for (const LostGame& game : lost.games) {
        // A game given up before its first move has nothing to watch.
        if (!game.run.moves.empty()) kinds[kindOf(game)].push_back(&game);
    }
    if (kinds.empty()) return std::nullopt;
    std::vector<const LostGame*>& usual =
        std::ranges::max_element(kinds, {}, [](const auto& kind) { return kind.second.size(); })->second;
    std::ranges::stable_sort(usual, {}, [&](const LostGame* game) {
        return std::pair(isKnown ? game->ruling.decidedAt.value_or(0) : 0, game->run.moves.size());
    });
    const LostGame& game = *usual[usual.size() / 2];
    TypicalLoss typical{game.run, game.ruling.decidedAt};
    if (!typical.decidedAt) return typical;
    Board board = startOfRun(level, game.run);
    for (const Move& move : std::span(game.run.moves).first(*typical.decidedAt - 1)) board.play(move);
    const SolveResult way = solveFrom(board, withFixedEffort(budget, level));
    if (way.hasWin() && board.movesMade() + *way.moves() <= infoOf(level).moveLimit.value_or(kMaxCount))
        typical.savingMove = way.solution.front();
    return typical;
}

std::optional<TypicalLoss> typicalLossOf(const Level& level, const Pace& pace, const Budget& budget) {
    const PlaytestPlan plan{.seed = kModelSeed, .pace = pace};
    return typicalLossOf(
        level, lostGamesOf(level, plan, ModelRunner(level, plan).playUpTo(kModelRuns, budget), budget),
        budget);
}

Rescues rescuesOf(const Level& level, PlaytestPlan plan, const ModelRuns& runs,
                  const std::set<Booster>& boosters, const Budget& budget) {
    if (runs.losses.empty()) return {};
    const auto losses = static_cast<double>(runs.losses.size());
    const Economy one{.freeHints = 0,
                      .freeUndos = 0,
                      .hintsPerAd = 0,
                      .undosPerAd = 0,
                      .boosters = boosters.empty() ? std::set{Booster::Container, Booster::Hammer} : boosters,
                      .adsPerAttempt = 1};
    Rescues rescues{playWithHelp(level, runs, one, HintKind::Guided, plan, budget).rescued / losses};
    Level longer = level;
    if (std::optional<int>& limit = infoOf(longer).moveLimit) {
        *limit += Rescues::kMoreMoves;
        plan.moveLimit = MoveLimit::Apply;
        const std::unique_ptr<Playtester> tester = playtesterFor(longer, plan);
        Tally again;
        for (const int run : runs.losses) tester->play(run, run + 1, again, budget);
        rescues.byMoreMoves = again.winRate();
    }
    return budget.exceededBy() == Limit::None ? rescues : Rescues();
}

}  // namespace sw

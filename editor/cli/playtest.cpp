#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/why_lost.h"
#include "cli/values.h"
#include "games/list_cli.h"
#include "support/paint/look.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

constexpr int kRunsOfOtherBots = 200;

void addStars(const Tally& tally, const std::optional<StarThresholds>& stars, Answer& answer) {
    const std::array<double, 3> shares =
        stars ? starShares(tally.winningMoves, *stars) : std::array<double, 3>{};
    const bool areUnknown = !stars && tally.wins() > 0;
    answer.json.raw("stars", areUnknown ? "null" : fmt::format("[{}]", fmt::join(shares, ", ")))
        .raw("thresholds", jsonOf(stars))
        .raw("starsBasis", stars ? json::quote(basisNameOf(*stars)) : "null");
    answer.cells.push_back(
        stars && tally.wins() > 0
            ? fmt::format("{:.0f} / {:.0f} / {:.0f}%", 100 * shares[0], 100 * shares[1], 100 * shares[2])
            : "-");
}

/// The figure that the window and the report show, in the table's first cell.
void addPrediction(const Task& task, const ModelRuns& played, Answer& answer) {
    const Audience& audience = task.input.audience;
    // A calibration maps the level's usual runs, whatever was played here.
    const ModelRuns runs =
        audience.calibration.isCalibrated() ? modelRunsOf(task.level, {}, audience.pace()) : played;
    const double winRate = audience.winRateOf(runs);
    const Interval interval = audience.intervalOf(runs);
    answer.json.raw("predictedWinRate", jsonOf(std::optional(winRate)))
        .raw("predictedLow", jsonOf(std::optional(interval.low)))
        .raw("predictedHigh", jsonOf(std::optional(interval.high)));
    if (audience.calibration.isCalibrated())
        answer.notes.push_back("the win rate is predicted for the game's own players; these games gave " +
                               answer.cells.front());
    answer.cells.front() = look::winRate(winRate, interval).toStdString();
}

void addLosses(const Task& task, const PlaytestPlan& plan, const ModelRuns& runs, Answer& answer) {
    const LostGames lost = lostGamesOf(task.level, plan, runs, task.budget);
    const bool isWhole = lost.games.size() == runs.losses.size();
    const std::string why = whyLost(task.level, runs, lost, plan.pace.feel.skin);
    const Rescues rescues = plan.bot == BotKind::Player
                                ? rescuesOf(task.level, plan, runs, task.input.boosters, task.budget)
                                : Rescues();
    answer.json.raw("decidedAt", jsonOfSpread(lost.decidedAt()))
        .number("lossesStudied", static_cast<int>(lost.games.size()))
        .raw("why", why.empty() ? "null" : json::quote(why))
        .raw("savedByBooster", jsonOf(rescues.byOneBooster))
        .raw("savedByFiveMoves", jsonOf(rescues.byMoreMoves));
    if (runs.losses.empty()) return;
    if (!why.empty()) answer.notes.push_back(why);
    if (!isWhole)
        answer.notes.push_back(
            fmt::format("only {} lost games were studied within the time limit", lost.games.size()));
    answer.notes.push_back(
        fmt::format("lost games got {:.0f}% of the way", *runs.total().progressAtLoss.mean()));
}

void playtestLevel(Task& task, Answer& answer) {
    if (const auto reason = whyUnsearchable(task.level)) {
        answer.exit = Exit::LimitReached;
        answer.json.raw("winRate", "null").text("reason", *reason);
        answer.cells.assign(playtestCommand().columns.size(), "-");
        answer.notes.push_back(*reason);
        return;
    }
    const Options& options = task.options;
    const Audience& audience = task.input.audience;
    const PlaytestPlan plan{.bot = options.bot,
                            .seed = task.seed(),
                            .maxMoves = options.maxMoves,
                            .skills = options.skill                    ? Skills{*options.skill, 0}
                                      : options.bot == BotKind::Player ? audience.calibration.skills
                                                                       : Skills(),
                            .pace = audience.pace()};
    const int count = options.runs.value_or(plan.bot == BotKind::Player ? kModelRuns : kRunsOfOtherBots);
    const bool givesTheStars = dealsEachAttempt(task.level) && plan.bot == BotKind::Player &&
                               count == kModelRuns && plan.seed == kModelSeed && plan.skills == Skills() &&
                               plan.maxMoves == PlaytestPlan().maxMoves;
    std::optional<StarThresholds> stars;
    const ModelRuns runs = playtestInParallel(task.level, plan, count, [&] {
        if (!givesTheStars) stars = starThresholdsOf(task.level, task.budget, task.input.stars);
    });
    if (givesTheStars) stars = starThresholdsOf(task.level, task.budget, task.input.stars, &runs);
    const Tally tally = runs.total();
    answer.json.text("bot", nameOf(plan.bot))
        .number("runs", tally.runs)
        .number("wins", tally.wins())
        .raw("winRate", jsonOf(std::optional(tally.winRate())))
        .raw("interval", jsonOf(tally.winInterval()))
        .raw("attemptsPerWin", jsonOf(tally.attemptsPerWin()))
        .number("capped", tally.capped)
        .number("moves", tally.moves)
        .raw("winningMoves", jsonOfSpread(tally.winningMoves))
        .raw("progressAtLoss", jsonOfSpread(tally.progressAtLoss))
        .raw("winningSeconds", jsonOfSpread(tally.winningSeconds))
        .flag("paceAssumed", audience.calibration.timedLevels == 0);
    if (plan.bot == BotKind::Player) answer.json.raw("skill", jsonOf(options.skill));
    const Histogram& moves = tally.winningMoves;
    answer.cells = {look::winRate(tally.winRate(), tally.winInterval()).toStdString(),
                    tally.wins() > 0 ? fmt::format("{:.1f}", *tally.attemptsPerWin()) : "-",
                    tally.wins() > 0 ? fmt::format("{} ({}-{})", *moves.percentile(50), *moves.percentile(10),
                                                   *moves.percentile(90))
                                     : "-"};
    if (plan.bot == BotKind::Player && !options.skill) addPrediction(task, runs, answer);
    addStars(tally, stars, answer);
    addLosses(task, plan, runs, answer);
    if (tally.capped > 0)
        answer.notes.push_back(
            fmt::format("{} games were cut off at {} moves", tally.capped, options.maxMoves));
    std::visit([&](const auto& level) { addPlaytestFigures(level, tally, answer); }, task.level);
    answer.json.raw("milliseconds", jsonMilliseconds(task.milliseconds()));
}

}  // namespace

Command playtestCommand() {
    return {{{"win rate", 14}, {"tries a win", 11}, {"moves (10-90%)", 15}, {"1 / 2 / 3 stars", 15}},
            playtestLevel};
}

}  // namespace sw::cli

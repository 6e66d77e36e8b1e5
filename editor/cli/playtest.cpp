#include <fmt/format.h>

#include "jobs/parallel.h"
#include "cli/command.h"
#include "cli/values.h"

namespace sw::cli {
namespace {

std::string jsonOfSpread(const Histogram& histogram) {
    if (histogram.total() == 0) return "null";
    return json::ObjectWriter()
        .number("min", histogram.percentile(0))
        .number("p10", histogram.percentile(10))
        .number("median", histogram.percentile(50))
        .number("p90", histogram.percentile(90))
        .number("max", histogram.percentile(100))
        .raw("mean", jsonOf(histogram.mean()))
        .onOneLine();
}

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

void addHexFigures(const Tally& tally, Answer& answer) {
    answer.json.raw("cascadeLengths", fmt::format("[{}]", fmt::join(tally.cascadeLengths.counts(), ", ")))
        .raw("peakTiles", jsonOfSpread(tally.peakTiles))
        .number("unfairDeals", tally.unfairDeals);
    answer.notes.push_back(fmt::format(
        "cascades of {:.2f} steps on average and {} at most; at most {} tiles on the board; {} unfair deals",
        tally.cascadeLengths.mean().value_or(0), cellOf(tally.cascadeLengths.percentile(100)),
        cellOf(tally.peakTiles.percentile(100)), tally.unfairDeals));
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
    std::optional<StarThresholds> stars;
    const Tally tally =
        playtestInParallel(task.level, {options.bot, task.seed(), options.maxMoves}, options.runs,
                           [&] { stars = starThresholdsOf(task.level, task.budget, task.input.stars); });
    answer.json.text("bot", nameOf(options.bot))
        .number("runs", tally.runs)
        .number("wins", tally.wins())
        .raw("winRate", jsonOf(std::optional(tally.winRate())))
        .raw("interval", jsonOf(tally.winInterval()))
        .raw("attemptsPerWin", jsonOf(tally.attemptsPerWin()))
        .number("capped", tally.capped)
        .number("moves", tally.moves)
        .raw("winningMoves", jsonOfSpread(tally.winningMoves))
        .raw("progressAtLoss", jsonOfSpread(tally.progressAtLoss));
    const Histogram& moves = tally.winningMoves;
    answer.cells = {percent(tally.winRate()), percent(tally.winInterval()),
                    tally.wins() > 0 ? fmt::format("{:.1f}", *tally.attemptsPerWin()) : "-",
                    tally.wins() > 0 ? fmt::format("{} ({}-{})", *moves.percentile(50), *moves.percentile(10),
                                                   *moves.percentile(90))
                                     : "-"};
    addStars(tally, stars, answer);
    if (const auto progress = tally.progressAtLoss.mean())
        answer.notes.push_back(fmt::format("lost games got {:.0f}% of the way", *progress));
    if (tally.capped > 0)
        answer.notes.push_back(
            fmt::format("{} games were cut off at {} moves", tally.capped, options.maxMoves));
    if (std::holds_alternative<hex::Level>(task.level)) addHexFigures(tally, answer);
    answer.json.raw("milliseconds", jsonMilliseconds(task.milliseconds()));
}

}  // namespace

Command playtestCommand() {
    return {{{"bot wins", 8},
             {"95% interval", 12},
             {"tries a win", 11},
             {"moves (10-90%)", 15},
             {"1 / 2 / 3 stars", 15}},
            playtestLevel};
}

}  // namespace sw::cli

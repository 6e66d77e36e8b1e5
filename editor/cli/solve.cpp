#include <fmt/format.h>

#include "cli/command.h"
#include "cli/values.h"
#include "level/level_format.h"
#include "review/level_figures.h"
#include "support/files/level_file.h"

namespace sw::cli {
namespace {

void solveLevel(Task& task, Answer& answer) {
    const LevelFigures figures = assess(task.level, task.budget, task.input.stars);
    const SolveResult& result = figures.result;
    const std::optional<StarThresholds>& stars = figures.stars;
    const double milliseconds = task.milliseconds();
    answer.exit = exitFor(result.status);
    answer.json.text("status", nameOf(result.status))
        .raw("moves", jsonOf(result.moves()))
        .number("lowerBound", result.lowerBound)
        .raw("solution", result.hasWin() ? writeLine(result.solution) : "null")
        .raw("stars", jsonOf(stars))
        .raw("starsBasis", stars ? json::quote(basisNameOf(*stars)) : "null")
        .number("expanded", result.expanded)
        .raw("milliseconds", jsonMilliseconds(milliseconds));
    answer.cells = {std::string(nameOf(result.status)), cellOf(result.moves()),
                    result.status == SolveStatus::Unsolvable ? "-" : std::to_string(result.lowerBound),
                    stars ? fmt::format("{} / {}", stars->three, stars->two) : "-", duration(milliseconds)};
    if (hidesItems(task.level)) {
        answer.json.flag("seesEverything", true);
        answer.notes.emplace_back("for a player who sees everything, face-down items too");
    }
    if (result.limit != Limit::None) {
        answer.json.text("limit", nameOf(result.limit));
        answer.notes.push_back(fmt::format("stopped at the {} limit", nameOf(result.limit)));
    }
    if (!result.reason.empty()) {
        answer.json.text("reason", result.reason);
        answer.notes.push_back(result.reason);
    }
    if (stars && stars->basis == StarBaseline::Basis::BestKnown)
        answer.notes.emplace_back("stars follow the best known win");
    if (stars && stars->basis == StarBaseline::Basis::PlayerModel) {
        answer.notes.emplace_back("each attempt gets its own deal, so stars follow a model of players");
    }
    if (task.options.write && storeResult(task.level, result)) saveLevel(task.input.path, task.level);
}

}  // namespace

Command solveCommand() {
    return {{{"status", 10}, {"moves", 5}, {"at least", 8}, {"3 / 2 stars", 11}, {"time", 8}}, solveLevel};
}

}  // namespace sw::cli

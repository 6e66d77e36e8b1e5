#include <algorithm>
#include <fmt/format.h>

#include "cli/command.h"

namespace sw::cli {
namespace {

void validateLevel(Task& task, Answer& answer) {
    const LevelFigures figures = assess(task.level, task.budget, task.input.stars);
    answer.problems = findProblems(task.level, figures, *task.input.theme);
    std::ranges::copy(task.input.problemsInPack, std::back_inserter(answer.problems));
    const auto write = [](const Problem& problem) {
        return json::ObjectWriter()
            .text("severity", nameOf(problem.severity))
            .text("code", problem.code)
            .text("message", problem.message)
            .onOneLine();
    };
    answer.json.raw("problems", json::inlineList(json::each(answer.problems, write)));
    for (const Problem& problem : answer.problems) {
        answer.notes.push_back(
            fmt::format("{}: {} [{}]", nameOf(problem.severity), problem.message, problem.code));
    }
    const auto errors = std::ranges::count(answer.problems, Severity::Error, &Problem::severity);
    answer.cells = {std::to_string(errors), std::to_string(std::ssize(answer.problems) - errors)};
    if (errors > 0) {
        answer.exit = Exit::CheckFailed;
    } else if (figures.result.status == SolveStatus::Unknown && figures.result.limit != Limit::None) {
        answer.exit = Exit::LimitReached;
    }
}

}  // namespace

Command validateCommand() {
    return {{{"errors", 6}, {"warnings", 8}}, validateLevel};
}

}  // namespace sw::cli

#include "games/list_cli.h"

namespace sw::cli {
namespace {

void analyzeLevel(Task& task, Answer& answer) {
    if (const auto reason = whyUnsearchable(task.level)) {
        answer.exit = Exit::LimitReached;
        answer.json.flag("complete", false)
            .raw("positions", "null")
            .raw("winnable", "null")
            .raw("randomWinRate", "null");
        answer.json.raw("moves", "[]").text("reason", *reason).number("milliseconds", 0);
        answer.cells = {"-", "-", "-", "-"};
        answer.notes.push_back(*reason);
    } else {
        std::visit([&](const auto& level) { analyze(level, task, answer); }, task.level);
    }
}

}  // namespace

Command analyzeCommand() {
    return {{{"positions", 11}, {"dead ends", 9}, {"random wins", 11}, {"time", 8}}, analyzeLevel};
}

}  // namespace sw::cli

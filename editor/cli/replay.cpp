#include <fmt/format.h>

#include "games/list_cli.h"
#include "json/format_error.h"
#include "level/board.h"
#include "level/level_format.h"
#include "support/files/file_error.h"

namespace sw::cli {
namespace {

Line lineToPlay(const Task& task) {
    try {
        if (task.options.moves) return readLine(*task.options.moves, task.level);
    } catch (const FormatError& error) {
        throw FileError("--moves", error.what());
    }
    if (!infoOf(task.level).solution)
        throw FileError(task.input.path, "the level stores no solution; give the moves with --moves");
    return *infoOf(task.level).solution;
}

std::string legalMovesAlong(const Level& level, std::span<const Move> moves) {
    Board board(level);
    Line legal;
    return json::inlineList(json::each(moves, [&](const Move& move) {
        board.listMoves(legal);
        board.play(move);
        return std::to_string(legal.size());
    }));
}

void fail(const std::string& reason, Answer& answer) {
    answer.exit = Exit::CheckFailed;
    answer.json.text("reason", reason);
    answer.complaint = reason;
}

void replayLevel(Task& task, Answer& answer) {
    if (const auto reason = whyUnplayable(task.level)) {
        fail("the level cannot be played: " + *reason, answer);
        answer.cells = {"-", "-"};
        return;
    }
    const Line line = lineToPlay(task);
    Board board(task.level);
    const std::optional<Refusal> refusal = playLine(board, line);
    const int played = board.movesMade();
    answer.json.text("status", nameOf(board.status())).number("played", played);
    answer.json.raw("legalMoves", legalMovesAlong(task.level, std::span(line).first(played)));
    answer.cells = {std::string(nameOf(board.status())), std::to_string(played)};
    std::visit([&](const auto& level) { addReplay(level, std::span(line).first(played), answer); },
               task.level);
    if (refusal)
        fail(fmt::format("move {}, {}, is illegal: {}", played + 1, writeMove(line[played]),
                         describe(*refusal)),
             answer);
}

}  // namespace

Command replayCommand() {
    return {{{"status", 7}, {"moves", 5}}, replayLevel};
}

}  // namespace sw::cli

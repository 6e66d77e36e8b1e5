#include <fmt/format.h>

#include "cli/command.h"
#include "files/file_error.h"
#include "json/common_keys.h"
#include "json/format_error.h"
#include "level/level_format.h"

namespace sw::cli {
namespace {

std::string namesIn(const Stack& stack, const Palette& palette) {
    if (stack.empty()) return "empty";
    return fmt::format("{}",
                       fmt::join(json::each(stack, [&](ColorId color) { return palette.name(color); }), " "));
}

void addBoard(const sort::Board& board, const Palette& palette, Answer& answer) {
    std::vector<std::string> containers;
    for (const sort::Pile& pile : board.piles()) {
        const Stack items(pile.items().begin(), pile.items().end());
        json::ObjectWriter container;
        container.raw("items", writeStack(items, palette));
        if (pile.gone) container.flag("gone", true);
        containers.push_back(container.onOneLine());
        answer.notes.push_back(
            fmt::format("{}: {}", containers.size(), pile.gone ? "gone" : namesIn(items, palette)));
    }
    answer.json.raw("containers", json::inlineList(containers));
}

void addBoard(const hex::Board& board, const Palette& palette, Answer& answer) {
    answer.notes.push_back(fmt::format("{} tiles cleared", board.field().cleared()));
    std::vector<std::string> tray;
    for (int slot = 0; slot < board.tray().size(); ++slot) {
        const Stack stack = hex::tilesOf(board.tray()[slot]);
        tray.push_back(stack.empty() ? "null" : writeStack(stack, palette));
        answer.notes.push_back(fmt::format("slot {}: {}", slot + 1, namesIn(stack, palette)));
    }
    std::vector<std::string> cells;
    for (int cell = 0; cell < board.layout().cellCount(); ++cell) {
        const auto [q, r] = board.layout().coords[cell];
        const Stack stack = hex::tilesOf(board.field().stack(cell));
        cells.push_back(json::ObjectWriter()
                            .number("q", q)
                            .number("r", r)
                            .raw("stack", writeStack(stack, palette))
                            .onOneLine());
        if (!stack.empty())
            answer.notes.push_back(fmt::format("({}, {}): {}", q, r, namesIn(stack, palette)));
    }
    answer.json.number("cleared", board.field().cleared())
        .raw("tray", json::inlineList(tray))
        .raw("cells", json::inlineList(cells));
}

std::string jsonOfEvents(const hex::Level& level, std::span<const Move> legalMoves) {
    hex::Board board(level);
    Events events;
    for (const Move& move : legalMoves) board.play(std::get<hex::Move>(move), &events);
    const auto at = [&](int cell) {
        return fmt::format("[{}, {}]", board.layout().coords[cell].q, board.layout().coords[cell].r);
    };
    std::vector<std::string> written;
    for (const Event& event : events) {
        using enum Event::Type;
        if (event.type == Crack) continue;
        json::ObjectWriter entry;
        if (event.type == Transfer) {
            entry.text("type", "transfer").raw("from", at(event.cell)).raw("to", at(event.to));
        } else {
            entry.text("type", event.type == Clear ? "clear" : "open").raw("cell", at(event.cell));
        }
        if (event.type != Open)
            entry.text("color", level.info.palette.name(event.color)).number("count", event.count);
        written.push_back(entry.onOneLine());
    }
    return json::inlineList(written);
}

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
    answer.cells = {std::string(nameOf(board.status())), std::to_string(played)};
    if (board.as<sort::Board>()) {
        addBoard(*board.as<sort::Board>(), infoOf(task.level).palette, answer);
    } else {
        addBoard(*board.as<hex::Board>(), infoOf(task.level).palette, answer);
        answer.json.raw("events",
                        jsonOfEvents(std::get<hex::Level>(task.level), std::span(line).first(played)));
    }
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

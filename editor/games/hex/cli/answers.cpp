#include "games/hex/cli/answers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/values.h"
#include "exchange/mapping/level_changes.h"
#include "games/hex/rules/board.h"
#include "json/common_keys.h"

namespace sw::hex {

using namespace cli;
namespace {

void addBoard(const Board& board, const Palette& palette, Answer& answer) {
    answer.notes.push_back(fmt::format("{} tiles cleared", board.field().cleared()));
    std::vector<std::string> tray;
    for (int slot = 0; slot < board.tray().size(); ++slot) {
        const Stack stack = tilesOf(board.tray()[slot]);
        tray.push_back(stack.empty() ? "null" : writeStack(stack, palette));
        answer.notes.push_back(fmt::format("slot {}: {}", slot + 1, wordsFor(stack, palette)));
    }
    std::vector<std::string> cells;
    for (int cell = 0; cell < board.layout().cellCount(); ++cell) {
        const auto [q, r] = board.layout().coords[cell];
        const Stack stack = tilesOf(board.field().stack(cell));
        cells.push_back(json::ObjectWriter()
                            .number("q", q)
                            .number("r", r)
                            .raw("stack", writeStack(stack, palette))
                            .onOneLine());
        if (!stack.empty())
            answer.notes.push_back(fmt::format("({}, {}): {}", q, r, wordsFor(stack, palette)));
    }
    answer.json.number("cleared", board.field().cleared())
        .raw("tray", json::inlineList(tray))
        .raw("cells", json::inlineList(cells));
}

std::string jsonOfEvents(const Events& events, const Layout& layout, const Palette& palette) {
    const auto at = [&](int cell) {
        return fmt::format("[{}, {}]", layout.coords[cell].q, layout.coords[cell].r);
    };
    std::vector<std::string> written;
    for (const Event& event : events) {
        using enum Event::Type;
        if (event.type == Crack || event.type == Mow) continue;
        json::ObjectWriter entry;
        if (event.type == Transfer) {
            entry.text("type", "transfer").raw("from", at(event.place)).raw("to", at(event.to));
        } else {
            entry.text("type", event.type == Clear   ? "clear"
                               : event.type == Blast ? "blast"
                                                     : "open")
                .raw("cell", at(event.place));
        }
        if (event.type != Open && event.type != Blast) entry.text("color", palette.name(event.color));
        if (event.type != Open) entry.number("count", event.count);
        written.push_back(entry.onOneLine());
    }
    return json::inlineList(written);
}

}  // namespace

void addReplay(const Level& level, std::span<const sw::Move> moves, Answer& answer) {
    Board board(level);
    Events events;
    for (const sw::Move& move : moves) board.play(std::get<Move>(move), &events);
    addBoard(board, level.info.palette, answer);
    answer.json.raw("events", jsonOfEvents(events, board.layout(), level.info.palette));
}

void addPlaytestFigures(const Level& /*level*/, const Tally& tally, Answer& answer) {
    answer.json.raw("cascadeLengths", fmt::format("[{}]", fmt::join(tally.cascadeLengths.counts(), ", ")))
        .raw("peakTiles", jsonOfSpread(tally.peakTiles))
        .number("unfairDeals", tally.unfairDeals);
    answer.notes.push_back(fmt::format(
        "cascades of {:.2f} steps on average and {} at most; at most {} tiles on the board; {} unfair deals",
        tally.cascadeLengths.mean().value_or(0), cellOf(tally.cascadeLengths.percentile(100)),
        cellOf(tally.peakTiles.percentile(100)), tally.unfairDeals));
}

}  // namespace sw::hex

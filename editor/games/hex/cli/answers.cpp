#include "games/hex/cli/answers.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/solve.h"
#include "analysis/trials.h"
#include "cli/values.h"
#include "exchange/mapping/level_changes.h"
#include "games/hex/rules/board.h"
#include "games/hex/search/placements.h"
#include "json/common_keys.h"
#include "level/level_format.h"

namespace sw::hex {

using namespace cli;

namespace {

constexpr std::size_t kMovesInTable = 5;
constexpr int kUsualRuns = 200;

std::string jsonWinRate(const Tally& tally) {
    return jsonOf(tally.runs > 0 ? std::optional(tally.winRate()) : std::nullopt);
}

/// The player model and then the others; for a level with a fairness window, each with it on and then off.
Trials botTrials(const Task& task) {
    Trials trials;
    for (const BotKind bot :
         {BotKind::Player, BotKind::Random, BotKind::Hint, BotKind::Casual, BotKind::Skilled}) {
        trials.push_back({{bot, task.seed()}});
        if (sw::withoutFairness(task.level)) trials.push_back({{bot, task.seed()}, false});
    }
    return trials;
}

void addBots(const Trials& trials, Answer& answer) {
    std::vector<std::string> others;
    for (const Trial& trial : trials) {
        const Tally tally = trial.runs.total();
        if (tally.runs > 0)
            answer.notes.push_back(fmt::format("{} bot{}: wins {} of {} games", nameOf(trial.plan.bot),
                                               trial.isFair ? "" : ", fairness off", percent(tally.winRate()),
                                               tally.runs));
        if (trial.plan.bot == BotKind::Player) continue;
        json::ObjectWriter entry;
        entry.text("bot", nameOf(trial.plan.bot)).flag("fairness", trial.isFair).number("runs", tally.runs);
        others.push_back(entry.raw("winRate", jsonWinRate(tally))
                             .raw("interval", jsonOf(tally.winInterval()))
                             .onOneLine());
    }
    answer.json.raw("bots", json::inlineList(others));
}

void addCells(const Layout& layout, const Tally& tally, Answer& answer) {
    std::vector<std::string> cells;
    for (int cell = 0; cell < std::ssize(tally.clears.counts()); ++cell) {
        json::ObjectWriter entry;
        entry.number("q", layout.coords[cell].q).number("r", layout.coords[cell].r);
        cells.push_back(entry.number("clears", tally.clears.counts()[cell])
                            .number("clogs", tally.clogs.counts()[cell])
                            .onOneLine());
    }
    answer.json.raw("cells", json::inlineList(cells));
}

void addTurns(Board board, const Line& line, Answer& answer) {
    std::vector<std::string> turns;
    for (const sw::Move& move : line) {
        const TurnBranching turn = turnBranchingOf(board);
        json::ObjectWriter entry;
        entry.raw("move", sw::writeMove(move)).number("legal", turn.legal).number("merging", turn.merging);
        turns.push_back(
            entry.number("clearing", turn.clearing).number("freeCells", turn.freeCells).onOneLine());
        board.play(std::get<Move>(move));
    }
    answer.json.raw("turns", json::inlineList(turns));
}

void addPlacements(const Task& task, const Board& start, Answer& answer) {
    const std::vector<PlacementEffect> effects = effectsOf(start);
    Line moves;
    for (const PlacementEffect& effect : effects) moves.emplace_back(effect.move);
    const Trials trials =
        runTrials(task.level, moveTrials({}, moves, task.seed(), task.input.audience.pace()),
                  task.options.runs.value_or(kUsualRuns), task.budget);

    std::vector<std::string> entries;
    std::vector<std::pair<double, std::string>> lines;
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const Cascade cascade = effects[index].cascade;
        const Tally tally = trials[index].runs.total();
        json::ObjectWriter entry;
        entry.raw("move", sw::writeMove(moves[index]))
            .number("cascade", cascade.steps)
            .number("cleared", cascade.tilesCleared);
        entries.push_back(entry.number("runs", tally.runs).raw("winRate", jsonWinRate(tally)).onOneLine());
        lines.emplace_back(tally.winRate(),
                           fmt::format("{}: cascade {}, clears {}, then the player model wins {} of {} games",
                                       describe(moves[index]), cascade.steps, cascade.tilesCleared,
                                       tally.wins(), tally.runs));
    }
    answer.json.raw("moves", json::inlineList(entries));
    std::ranges::stable_sort(lines, std::greater(), [](const auto& line) { return line.first; });
    for (std::size_t index = 0; index < std::min(kMovesInTable, lines.size()); ++index)
        answer.notes.push_back(lines[index].second);
    if (lines.size() > kMovesInTable)
        answer.notes.push_back(fmt::format("--json lists all {} first moves", lines.size()));
}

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

void analyze(const Level& level, const Task& task, Answer& answer) {
    const Board start(level, MoveLimit::Ignore);
    const SolveResult result = solve(task.level, task.budget.share(5));
    const Trials bots =
        runTrials(task.level, botTrials(task), task.options.runs.value_or(kUsualRuns), task.budget.share(2));
    const auto tallyOf = [&](BotKind bot) {
        return std::ranges::find(bots, bot, [](const Trial& trial) { return trial.plan.bot; })->runs.total();
    };
    const Tally random = tallyOf(BotKind::Random);
    answer.exit =
        result.status == SolveStatus::Unknown && random.runs > 0 ? Exit::Done : exitFor(result.status);
    answer.json.text("status", nameOf(result.status));
    addBots(bots, answer);
    addPlacements(task, start, answer);
    addTurns(start, result.solution, answer);
    addCells(start.layout(), tallyOf(BotKind::Player), answer);
    answer.json.raw("milliseconds", jsonMilliseconds(task.milliseconds()));
    answer.cells = {"-", "-", random.runs > 0 ? "~" + percent(random.winRate()) : "-",
                    duration(task.milliseconds())};
}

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

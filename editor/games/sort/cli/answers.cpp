#include "games/sort/cli/answers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/solve.h"
#include "cli/values.h"
#include "exchange/mapping/level_changes.h"
#include "games/sort/rules/board.h"
#include "games/sort/search/position_graph.h"
#include "games/sort/search/sampling.h"
#include "json/common_keys.h"
#include "level/level_format.h"
#include "search/branching.h"

namespace sw::sort {

using namespace cli;

namespace {

/// The rest is kept for solving move by move, should the graph be too large.
constexpr double kGraphShareOfTime = 0.6;

void addVerdicts(const Branching& branching, Answer& answer) {
    const auto write = [](const MoveOutlook& outlook) {
        return json::ObjectWriter()
            .raw("move", sw::writeMove(outlook.move))
            .text("status", nameOf(outlook.verdict))
            .raw("remaining", jsonOf(outlook.remaining))
            .raw("regret", jsonOf(outlook.regret))
            .onOneLine();
    };
    answer.json.raw("moves", json::inlineList(json::each(branching.moves, write)));
    for (const Verdict verdict : {Verdict::Optimal, Verdict::Wasteful, Verdict::Fatal, Verdict::Unknown}) {
        std::vector<std::string> moves;
        for (const MoveOutlook& outlook : branching.moves) {
            if (outlook.verdict != verdict) continue;
            moves.push_back(describe(outlook.move) +
                            (outlook.regret > 0 ? fmt::format(" (+{})", *outlook.regret) : ""));
        }
        if (!moves.empty())
            answer.notes.push_back(fmt::format("{}: {}", nameOf(verdict), fmt::join(moves, ", ")));
    }
}

void addComplete(const Board& start, const PositionGraph& graph, Answer& answer) {
    const PositionCounts& counts = graph.counts();
    if (counts.winnable == 0) answer.exit = Exit::CheckFailed;
    answer.json.number("winnable", counts.winnable)
        .raw("randomWinRate", jsonOf(std::optional(graph.randomWinRate())));
    answer.cells = {std::to_string(counts.positions), percent(counts.deadShare()),
                    percent(graph.randomWinRate())};
    addVerdicts(branchingOf(start, graph), answer);
}

void addEstimates(const Level& level, const Task& task, const PositionGraph& graph, Answer& answer) {
    const Branching branching =
        branchingOf(sw::Board(task.level, MoveLimit::Ignore), task.budget.within(task.options.timeLimit / 4));
    const Sample sample = sampleLevel(level, task.seed(), task.budget);
    const int legal = static_cast<int>(branching.moves.size());
    if (branching.count(Verdict::Unknown) == legal) answer.exit = Exit::LimitReached;
    if (branching.count(Verdict::Fatal) == legal || whyCountsFail(task.level))
        answer.exit = Exit::CheckFailed;

    json::ObjectWriter estimates;
    estimates.number("positions", sample.counts.positions)
        .number("winnable", sample.counts.winnable)
        .number("undecided", sample.undecided)
        .number("randomRuns", sample.randomPlay.runs)
        .number("randomWins", sample.randomPlay.wins())
        .raw("interval", jsonOf(sample.randomPlay.winInterval()));
    answer.json.raw("winnable", "null").raw("randomWinRate", "null");
    answer.json.text("limit", nameOf(graph.limit())).raw("sample", estimates.onOneLine());
    answer.cells = {fmt::format(">{}", graph.positionsSeen()),
                    sample.counts.positions > 0 ? "~" + percent(sample.counts.deadShare()) : "-",
                    sample.randomPlay.runs > 0 ? "~" + percent(sample.randomPlay.winRate()) : "-"};
    answer.notes.push_back(
        fmt::format("the graph is past the {} limit; sampled {} positions and {} games of random play",
                    nameOf(graph.limit()), sample.counts.positions, sample.randomPlay.runs));
    addVerdicts(branching, answer);
}

}  // namespace

void analyze(const Level& level, const Task& task, Answer& answer) {
    const Board start(level, MoveLimit::Ignore);
    const PositionGraph graph(start, task.budget.within(task.options.timeLimit * kGraphShareOfTime));
    answer.json.flag("complete", graph.isComplete()).number("positions", graph.positionsSeen());
    if (graph.isComplete()) {
        addComplete(start, graph, answer);
    } else {
        addEstimates(level, task, graph, answer);
    }
    answer.json.raw("milliseconds", jsonMilliseconds(task.milliseconds()));
    answer.cells.push_back(duration(task.milliseconds()));
}

void addReplay(const Level& level, std::span<const sw::Move> moves, Answer& answer) {
    Board board(level);
    for (const sw::Move& move : moves) board.play(std::get<Move>(move));
    const Palette& palette = level.info.palette;
    std::vector<std::string> containers;
    for (const Pile& pile : board.piles()) {
        const Stack items(pile.items().begin(), pile.items().end());
        json::ObjectWriter container;
        container.raw("items", writeStack(items, palette));
        if (pile.gone) container.flag("gone", true);
        containers.push_back(container.onOneLine());
        answer.notes.push_back(
            fmt::format("{}: {}", containers.size(), pile.gone ? "gone" : wordsFor(items, palette)));
    }
    answer.json.raw("containers", json::inlineList(containers));
}

}  // namespace sw::sort

#include "cli/options.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <fmt/format.h>
#include <limits>

#include "analysis/parallel.h"
#include "format/rule_names.h"
#include "rules/limits.h"

namespace sw::cli {
namespace {

constexpr int kMostJobs = 1024;

/// Decimal whatever the leading zeros, which CLI11's own conversion would read as octal.
template <class Number>
Number parseNumber(const std::string& flag, std::string_view text, Number lowest, Number highest) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !(value >= lowest && value <= highest)) {
        throw CLI::ValidationError(
            flag, fmt::format("expected a {} from {} to {}, not \"{}\"",
                              std::is_integral_v<Number> ? "whole number" : "number", lowest, highest, text));
    }
    return value;
}

template <class Target, class Number>
CLI::Option* addNumber(CLI::App& app, const std::string& flag, Target& target, Number lowest, Number highest,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& text) {
        target = parseNumber(flag, text, lowest, highest);
    };
    return app.add_option_function<std::string>(flag, store, help)->type_name("N");
}

template <class Choice, class Target, class Names>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, Target& target, const Names& names,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& text) {
        const auto found = std::ranges::find(names, text);
        if (found == names.end())
            throw CLI::ValidationError(
                flag, fmt::format("expected one of {}, not \"{}\"", fmt::join(names, ", "), text));
        target = static_cast<Choice>(found - names.begin());
    };
    return app.add_option_function<std::string>(flag, store, help)
        ->type_name(fmt::format("{}", fmt::join(names, "|")));
}

void addShard(CLI::App& app, Options& options) {
    const auto store = [&options](const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) throw CLI::ValidationError("--shard", "expected K/N, such as 1/4");
        options.shards = parseNumber("--shard", text.substr(slash + 1), 1, kMaxCount);
        options.shard = parseNumber("--shard", text.substr(0, slash), 1, options.shards);
    };
    app.add_option_function<std::string>("--shard", store, "Take every Nth level, starting with the Kth")
        ->type_name("K/N");
}

CLI::App& addCommand(CLI::App& program, Options& options, CommandName command, const std::string& name,
                     const std::string& help) {
    CLI::App& app = *program.add_subcommand(name, help);
    app.callback([&options, command] { options.command = command; });
    app.add_option("PATH", options.paths, "Levels, packs or folders")->required()->type_name("");
    app.add_flag("--json", options.json, "Print one JSON object a level");
    addNumber(app, "--jobs", options.jobs, 1, kMostJobs, "Threads in all (default: one a core)");
    addNumber(app, "--time-limit", options.timeLimit, 0.0, 1e9, "For each level (default: 10)")
        ->type_name("SECONDS");
    addNumber(app, "--memory-limit", options.memoryLimit, 1, kMaxCount,
              "For all searches together (default: 2048 a thread)")
        ->type_name("MB");
    addShard(app, options);
    addNumber(app, "--seed", options.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
              "Seeds the bots (default: 1)");
    addChoice<sort::MoveRule>(app, "--move", options.move, namesOf(sort::MoveRule{}),
                              "Override a sort level's move rule");
    addChoice<sort::WinRule>(app, "--win", options.win, namesOf(sort::WinRule{}),
                             "Override a sort level's win rule");
    return app;
}

void addCommands(CLI::App& program, Options& options) {
    CLI::App& solve = addCommand(program, options, CommandName::Solve, "solve",
                                 "Find the shortest win, or prove there is none");
    solve.add_flag("--write", options.write, "Store the solution, and the optimum if proven")
        ->excludes("--move")
        ->excludes("--win");

    CLI::App& analyze =
        addCommand(program, options, CommandName::Analyze, "analyze", "Show where each first move leads");
    addNumber(analyze, "--runs", options.runs, 1, kMaxCount,
              "Hex: games for each bot and each move, as time allows (default: 200)");

    CLI::App& replay = addCommand(program, options, CommandName::Replay, "replay",
                                  "Play a list of moves, or the stored solution");
    replay
        .add_option_function<std::string>(
            "--moves", [&options](const std::string& text) { options.moves = text; },
            "Such as [[0, 2], [1, 0]]")
        ->type_name("JSON");

    CLI::App& validate =
        addCommand(program, options, CommandName::Validate, "validate", "List what is wrong with each level");
    validate.add_option("--junit", options.junit, "Also write a JUnit report")->type_name("FILE");

    CLI::App& playtest = addCommand(program, options, CommandName::Playtest, "playtest",
                                    "Let a bot, a model of a player, play many games");
    addChoice<BotKind>(playtest, "--bot", options.bot, kBotNames, "Who plays (default: casual)");
    addNumber(playtest, "--runs", options.runs, 1, kMaxCount, "Games for each level (default: 200)");
    addNumber(playtest, "--max-moves", options.maxMoves, 1, 10'000'000,
              "A longer game counts as lost (default: 10000)");
}

}  // namespace

std::variant<Options, Exit> parseArguments(int count, const char* const* arguments) {
    Options options{.jobs = coreCount()};
    CLI::App program("Solves, analyzes, playtests and checks color-sorting levels.", "stackwright-cli");
    program.set_version_flag("--version", STACKWRIGHT_VERSION);
    program.require_subcommand(0, 1);
    addCommands(program, options);
    try {
        program.parse(count, arguments);
        if (program.get_subcommands().empty()) throw CLI::RequiredError("A command");
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Exit::Done : Exit::BadInput;
    }
    return options;
}

}  // namespace sw::cli

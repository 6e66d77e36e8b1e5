#include "cli/options.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <limits>

#include "base/limits.h"
#include "cli/command.h"
#include "cli/import_options.h"
#include "cli/option_kinds.h"
#include "games/hex/cli/recipe_options.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

constexpr int kMostJobs = 1024;
constexpr int kDefaultMegabytesPerThread = 2048;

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

CLI::App& addWork(CLI::App& program, Options& options, Exit (*run)(const Options&), const std::string& name,
                  const std::string& help) {
    CLI::App& app = *program.add_subcommand(name, help);
    app.callback([&options, run] { options.run = run; });
    app.add_flag("--json", options.json, "Print one JSON object a level");
    addNumber(app, "--jobs", options.jobs, 1, kMostJobs, "Threads in all (default: one a core)");
    addNumber(app, "--time-limit", options.timeLimit, 0.0, 1e9, "For each level (default: 10)")
        ->type_name("SECONDS");
    addNumber(app, "--memory-limit", options.memoryLimit, 1, kMaxCount,
              "For all searches together (default: 2048 a thread)")
        ->type_name("MB");
    addNumber(app, "--seed", options.seed, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(),
              "Seeds the bots and the generators (default: 1)");
    return app;
}

CLI::App& addCommand(CLI::App& program, Options& options, Command (*command)(), const std::string& name,
                     const std::string& help) {
    CLI::App& app = addWork(program, options, runBatch, name, help);
    app.preparse_callback([&options, command](std::size_t /*arguments*/) { options.command = command; });
    app.add_option("PATH", options.paths, "Levels, packs or folders")->required()->type_name("");
    addShard(app, options);
    addSortRules(app, options);
    return app;
}

void addLossProgress(CLI::App& app, Options& options) {
    addNumber(app, "--loss-progress", options.lossProgress, 0.0, 1.0, "How far lost games are to get")
        ->type_name("SHARE");
}

CLI::App& addGenerator(CLI::App& generate, Options& options, int& colors, const std::string& name,
                       const std::string& help) {
    CLI::App& app = addWork(generate, options, runGenerate, name, help);
    app.add_option("--out", options.out, "The new pack's folder")->required()->type_name("DIR");
    addNumber(app, "--count", options.count, 1, kMaxPackLevels, "Levels to make (default: 10)");
    addNumber(app, "--colors", colors, 1, kMaxColors, "Colors (default: 5 for sort, 4 for hex)");
    addChoice<BotKind>(app, "--bot", options.bot, kBotNames, "Whose win rate is asked for (default: player)");
    addLossProgress(app, options);
    return app;
}

void addMechanicCounts(CLI::App& app, MechanicCounts& counts, const Level& game) {
    std::vector<std::string_view> keys;
    for (const Property* property : scatteredProperties(game)) keys.push_back(property->key);
    const auto store = [keys, &counts](const std::vector<std::string>& wishes) {
        for (const std::string& wish : wishes) {
            const std::string key = wish.substr(0, wish.find('='));
            if (std::ranges::count(keys, key) == 0)
                throw CLI::ValidationError(
                    "--with", fmt::format("expected one of {}, not \"{}\"", fmt::join(keys, ", "), key));
            counts[key] +=
                key == wish ? 1 : parseNumber("--with", wish.substr(key.size() + 1), 1, kMaxContainers);
        }
    };
    app.add_option_function<std::vector<std::string>>(
           "--with", store, fmt::format("Mechanics, each on N (1) places: {}", fmt::join(keys, ", ")))
        ->delimiter(',')
        ->type_name("KEY[=N],...");
}

void addSortGenerator(CLI::App& generate, Options& options) {
    const auto wish = std::make_shared<SortRecipe>();
    CLI::App& sort = addGenerator(generate, options, wish->colors, "sort",
                                  "Well-mixed levels, each with its proven optimum");
    sort.callback([wish, &options] {
        wish->rules = options.rules.over(wish->rules);
        options.run = runGenerate;
        options.recipe = [wish] { return *wish; };
    });
    addNumber(sort, "--capacity", wish->capacity, 1, kMaxCapacity, "Items in a container (default: 4)");
    addNumber(sort, "--empty", wish->spares, 0, kMaxContainers, "Spare containers (default: 2)");
    addNumber(sort, "--min-moves", wish->moves.least, 0, kMaxCount, "The least optimum");
    addNumber(sort, "--max-moves", wish->moves.most, 0, kMaxCount, "The greatest optimum");
    addNumber(sort, "--min-win-rate", wish->winRate.least, 0.0, 1.0, "The bot wins at least this share")
        ->type_name("P");
    addNumber(sort, "--max-win-rate", wish->winRate.most, 0.0, 1.0, "The bot wins at most this share")
        ->type_name("P");
    addNumber(sort, "--hidden", wish->hidden, 0.0, 1.0, "The share of covered items that are face down")
        ->type_name("P");
    addNumber(sort, "--locks", wish->locks, 0, kMaxColors, "Locked containers");
    addNumber(sort, "--reserved", wish->reserved, 0, kMaxColors, "Spares that take one color only");
    addChoice<sort::CompletedRule>(sort, "--completed", wish->rules.completed, namesOf(sort::CompletedRule{}),
                                   "What becomes of a complete container");
    addMechanicCounts(sort, wish->mechanics, sort::Level());
    addSortRules(sort, options);
}

void addHexGenerator(CLI::App& generate, Options& options) {
    const auto wish = std::make_shared<HexRecipeOptions>();
    CLI::App& hex = addGenerator(generate, options, wish->board.colors, "hex",
                                 "Levels with a fixed queue, or dealt ones");
    hex.callback([wish, &options] {
        options.run = runGenerate;
        options.recipe = [wish] { return wish->recipe(); };
    });
    CLI::Option* radius = addNumber(hex, "--radius", wish->radius, 0, kMaxRadius, "The board's (default: 2)");
    hex.add_option("--shape", wish->shape, "Use the cells of this hex level")
        ->type_name("LEVEL")
        ->excludes(radius);
    addNumber(hex, "--tiles", wish->board.tiles, 1, kMaxCount, "The goal (default: 60)");
    addChoice<hex::MergeRule>(hex, "--merge", wish->board.rules.merge, namesOf(hex::MergeRule{}),
                              "The merge rule");
    const auto rank = [wish](const std::vector<std::string>& names) {
        constexpr auto kTests = namesOf(hex::ReceiverTest{});
        for (const std::string& name : names) {
            const auto test = std::ranges::find(kTests, name);
            if (test == kTests.end())
                throw CLI::ValidationError("--receiver", fmt::format("expected some of {}, not \"{}\"",
                                                                     fmt::join(kTests, ", "), name));
            wish->board.rules.receiver.add(static_cast<hex::ReceiverTest>(test - kTests.begin()));
        }
    };
    hex.add_option_function<std::vector<std::string>>("--receiver", rank, "The tests of a ranked merge")
        ->delimiter(',')
        ->type_name("TEST,...");
    addChoice<hex::ClearRule>(hex, "--clears", wish->board.rules.clears, namesOf(hex::ClearRule{}),
                              "What is ready to clear");
    addChoice<hex::CascadeOrder>(hex, "--cascade", wish->board.rules.cascade, namesOf(hex::CascadeOrder{}),
                                 "The order of a cascade");
    addMechanicCounts(hex, wish->board.mechanics, hex::Level());
    hex.add_flag("--points", wish->board.countsPoints, "Count the goal in points");
    CLI::Option* spawn = hex.add_flag("--spawn", wish->spawns, "Deal from spawn tiers");
    addNumber(hex, "--win-rate", wish->winRate, 0.0, 1.0, "The bot's share of wins (default: 0.6)")
        ->type_name("P")
        ->needs(spawn);
    addChoice<hex::DrawRule>(hex, "--draw", wish->board.draw, namesOf(hex::DrawRule{}),
                             "How a dealt stack's colors are drawn")
        ->needs(spawn);
    addNumber(hex, "--difficulty", wish->difficulty, 1, UnrolledRecipe::kHardest,
              "Of a fixed queue, from 1 to 5 (default: 3)")
        ->excludes(spawn);
}

void addPack(CLI::App& app, Options& options) {
    app.add_option("PACK", options.paths, "A pack, a folder or a level")
        ->required()
        ->expected(1)
        ->type_name("");
}

void addPlayers(CLI::App& app, Options& options) {
    CLI::Option* players =
        app.add_option("--players", options.players, "Analytics exports, or the results of a shared page")
            ->type_name("FILE");
    for (const AnswerFlag& flag : kAnswerFlags) {
        const auto take = [&options, name = flag.name](const std::string& value) {
            try {
                options.playersAnswers.take(name, QString::fromStdString(value));
            } catch (const std::invalid_argument& error) {
                throw CLI::ValidationError(name, error.what());
            }
        };
        app.add_option_function<std::string>(flag.name, take, flag.help)
            ->type_name(flag.value)
            ->trigger_on_parse()
            ->needs(players);
    }
    app.add_flag("--ask-again", options.playersAnswers.asksAgain,
                 "Do not use the answers that the pack has kept");
    addChoice<bool>(app, "--unfinished", options.leavesOutUnfinished,
                    std::array<std::string_view, 2>{"lost", "left-out"},
                    "How attempts count that were neither won nor lost");
    addChoice<bool>(app, "--sets", options.addsUpSets, std::array<std::string_view, 2>{"newest", "added-up"},
                    "Which of the pack's imports a level shows");
}

void addReport(CLI::App& program, Options& options) {
    CLI::App& report = addWork(program, options, runReport, "report", "Write a producer's review of a pack");
    addPack(report, options);
    report.add_option("--out", options.out, "A page (.html) or a spreadsheet (.csv)")
        ->required()
        ->type_name("FILE");
    addPlayers(report, options);
}

void addCalibrate(CLI::App& program, Options& options) {
    CLI::App& calibrate = addWork(program, options, runCalibrate, "calibrate",
                                  "Fit the model to a game's players, and forecast each level");
    addPack(calibrate, options);
    addPlayers(calibrate, options);
    calibrate.add_flag("--write", options.write, "Store the figures and the fit in the pack");
}

void addDiff(CLI::App& program, Options& options) {
    CLI::App& diff = addWork(program, options, runDiff, "diff",
                             "List the levels that differ between two versions of a pack");
    diff.add_option("PACKS", options.paths, "The old pack, folder or level, and then the new one")
        ->required()
        ->expected(2)
        ->type_name("");
    diff.add_flag("--per-starter", options.isPerStarter,
                  "Also forecast reach, attempts and ads; this plays every level");
}

void addTune(CLI::App& program, Options& options) {
    CLI::App& tune =
        addWork(program, options, runTune, "tune", "Bring a level to a win rate, and keep its layout");
    tune.preparse_callback([&options](std::size_t /*arguments*/) { options.count = 1; });
    tune.get_option("--time-limit")->description("For the whole search (default: 10)");
    tune.add_option("LEVEL", options.paths, "A level's file")->required()->expected(1)->type_name("");
    addNumber(tune, "--win-rate", options.winRate, 0.0, 1.0, "The target")->required()->type_name("P");
    addLossProgress(tune, options);
    tune.add_option("--out", options.out, "The new pack's folder")->required()->type_name("DIR");
    addChoice<BotKind>(tune, "--bot", options.bot, kBotNames, "Whose win rate it is (default: player)");
    addNumber(tune, "--count", options.count, 1, 100, "Candidates to make (default: 1)");
    const auto keep = [&options](const std::vector<std::string>& names) {
        for (const std::string& name : names)
            options.pins.aspects.insert(
                static_cast<Aspect>(std::ranges::find(kAspectNames, name) - kAspectNames.begin()));
    };
    tune.add_option_function<std::vector<std::string>>("--keep", keep, "What must not change either")
        ->delimiter(',')
        ->check(CLI::IsMember(std::vector<std::string>(kAspectNames.begin(), kAspectNames.end())))
        ->type_name("");
}

void addFill(CLI::App& program, Options& options) {
    CLI::App& fill = addWork(program, options, runFill, "fill", "Add levels by a chapter's curve and recipe");
    fill.preparse_callback([&options](std::size_t /*arguments*/) { options.timeLimit = 60; });
    fill.get_option("--time-limit")->description("For each level (default: 60)");
    addPack(fill, options);
    addNumber(fill, "--count", options.count, 1, kMaxPackLevels, "Levels to add")->required();
    fill.add_option("--chapter", options.chapter, "By name or number (default: the main line's last)")
        ->type_name("NAME");
    fill.add_flag("--gaps", options.fillsGaps, "Put them where the curve lacks levels, and not at the end");
    fill.add_flag("--own-layouts", options.reusesLayouts, "Fill the layouts of the pack's levels anew");
    fill.add_flag("--write", options.write, "Store them in the pack");
}

void addShare(CLI::App& program, Options& options) {
    CLI::App& share =
        addWork(program, options, runShare, "share", "Write a pack or a level as one page to play");
    addPack(share, options);
    share.add_option("--out", options.out, "The page (.html), or a zip of it for a host (.zip)")
        ->required()
        ->type_name("FILE");
    share.add_option("--chapter", options.chapter, "Only this one, by name or number")->type_name("NAME");
    share.add_option("--theme", options.theme, "In place of the pack's")->type_name("FILE");
}

void addTheme(CLI::App& program, Options& options) {
    CLI::App& theme = *program.add_subcommand("theme", "Work on themes and palettes")->require_subcommand(1);
    CLI::App& check =
        addWork(theme, options, runThemeCheck, "check", "Find colors that some players cannot tell apart");
    check.add_option("FILE", options.paths, "Themes or palettes")->required()->type_name("");
    check.add_option("--pack", options.pack, "List this pack's levels in which a weak pair occurs")
        ->type_name("PACK");
    addChoice<bool>(check, "--fix", options.fix, std::array<std::string_view, 2>{"errors", "warnings"},
                    "Propose the shifts that clear these");
}

void addExport(CLI::App& program, Options& options) {
    ExportOptions& wish = options.exporting;
    CLI::App& out = addWork(program, options, runExport, "export", "Write a pack's files for a game");
    addPack(out, options);
    addChoice<ExportTarget>(out, "--to", wish.target, kExportTargetNames,
                            "Assets, or JSON for JsonUtility (default: unity)");
    out.add_option("--out", options.out, "A folder in the game")->required()->type_name("DIR");
    out.add_option("--profile", options.profile, "Change the game's own files in that folder")
        ->type_name("FILE");
    out.add_option("--theme", options.theme, "In place of the pack's")->type_name("FILE");
    out.add_flag("--dry-run", wish.isDryRun, "Only list what would change");
    addPreference(out, options);
    out.add_flag("--force", wish.isForced, "Export despite errors, and mechanics that the game cannot hold");
}

void addCommands(CLI::App& program, Options& options) {
    CLI::App& solve =
        addCommand(program, options, solveCommand, "solve", "Find the shortest win, or prove there is none");
    solve.add_flag("--write", options.write, "Store the solution, and the optimum if proven")
        ->excludes("--move")
        ->excludes("--win");

    CLI::App& analyze =
        addCommand(program, options, analyzeCommand, "analyze", "Show where each first move leads");
    addNumber(analyze, "--runs", options.runs, 1, kMaxCount,
              "Hex: games for each bot and each move, as time allows (default: 200)");

    CLI::App& replay =
        addCommand(program, options, replayCommand, "replay", "Play a list of moves, or the stored solution");
    replay
        .add_option_function<std::string>(
            "--moves", [&options](const std::string& text) { options.moves = text; },
            "Such as [[0, 2], [1, 0]]")
        ->type_name("JSON");

    CLI::App& validate =
        addCommand(program, options, validateCommand, "validate", "List what is wrong with each level");
    validate.add_option("--junit", options.junit, "Also write a JUnit report")->type_name("FILE");

    CLI::App& playtest = addCommand(program, options, playtestCommand, "playtest",
                                    "Let a bot, a model of a player, play many games");
    addChoice<BotKind>(playtest, "--bot", options.bot, kBotNames, "Who plays (default: player)");
    addNumber(playtest, "--skill", options.skill, 0.0, 1.0, "The player's (default: all skills)")
        ->type_name("S");
    addNumber(playtest, "--runs", options.runs, 1, kMaxCount,
              "Games for each level (default: 1000 for player, else 200)");
    addNumber(playtest, "--max-moves", options.maxMoves, 1, 10'000'000,
              "A longer game counts as lost (default: 10000)");
}

}  // namespace

std::size_t Options::memory() const {
    return static_cast<std::size_t>(memoryLimit.value_or(kDefaultMegabytesPerThread * jobs)) << 20;
}

std::size_t Options::memoryForEachOf(std::size_t levels) const {
    return memory() / (memoryLimit ? std::clamp<std::size_t>(levels, 1, jobs) : jobs);
}

std::variant<Options, Exit> parseArguments(int count, const char* const* arguments) {
    Options options{.jobs = coreCount()};
    CLI::App program("Solves, analyzes, playtests and checks color-sorting levels.", "stackwright-cli");
    // On Windows, a path that begins with a slash would be taken for an option.
    program.allow_windows_style_options(false);
    program.set_version_flag("--version", STACKWRIGHT_VERSION);
    program.require_subcommand(0, 1);
    addCommands(program, options);
    CLI::App& generate =
        *program.add_subcommand("generate", "Make a pack of new levels")->require_subcommand(1);
    addSortGenerator(generate, options);
    addHexGenerator(generate, options);
    addReport(program, options);
    addCalibrate(program, options);
    addDiff(program, options);
    addTune(program, options);
    addFill(program, options);
    addShare(program, options);
    addTheme(program, options);
    addImportOptions(
        addWork(program, options, runImport, "import", "Make a pack of a game's levels, or of typed ones"),
        options);
    addRulesOptions(addWork(program, options, runRules, "rules", "Find the rules that explain recorded play"),
                    options);
    addExport(program, options);
    try {
        program.parse(count, arguments);
        if (program.get_subcommands().empty()) throw CLI::RequiredError("A command");
        if (options.skill && options.bot != BotKind::Player)
            throw CLI::ValidationError("--skill", "only --bot player has a skill");
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? Exit::Done : Exit::BadInput;
    }
    return options;
}

}  // namespace sw::cli

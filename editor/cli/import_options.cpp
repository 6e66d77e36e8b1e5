#include "cli/import_options.h"

#include "exchange/mapping/unknown_fields.h"
#include "exchange/rules/rules_found.h"
#include "json/format_error.h"

namespace sw::cli {

namespace {

/// One that a question's choice may give, any number of times. `whyNot` gives nothing for a good value.
CLI::Option* addAnswer(CLI::App& app, ImportOptions& wish, const std::string& flag, const std::string& help,
                       const std::function<std::string(const std::string&)>& whyNot = {}) {
    const auto store = [=, &wish](const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            if (const std::string cause = whyNot ? whyNot(value) : ""; !cause.empty())
                throw CLI::ValidationError(flag, cause);
            wish.answer({QString::fromStdString(flag), QString::fromStdString(value)});
        }
    };
    return app.add_option_function<std::vector<std::string>>(flag, store, help)->allow_extra_args(false);
}

std::string whyNoRules(const std::string& text) {
    try {
        readRuleSets(text);
        return {};
    } catch (const FormatError& error) {
        return error.what();
    }
}

std::string whyNoFieldAnswer(const std::string& text) {
    const std::size_t mark = text.rfind('=');
    return mark != std::string::npos && mark > 0 && isFieldMeaning(text.substr(mark + 1))
               ? ""
               : fmt::format(
                     R"(expected NAME=ignore, NAME=mechanic, or a field of a profile as in NAME=moveLimit, not "{}")",
                     text);
}

void addEitherFlag(CLI::App& app, ImportOptions& wish,
                   const std::array<std::pair<const char*, const char*>, 2>& flags) {
    CLI::Option* first = nullptr;
    for (const auto& [flag, help] : flags) {
        CLI::Option* option =
            app.add_flag_callback(flag, [&wish, name = flag] { wish.answer({name}); }, help);
        if (first) option->excludes(first);
        first = option;
    }
}

void addAnswers(CLI::App& app, Options& options) {
    using Names = std::array<std::string_view, 2>;
    ImportOptions& wish = options.importing;
    addAnswer(app, wish, "--rules", R"(A level's rules, such as {"merge": "pull", "clearAt": 8})", whyNoRules)
        ->type_name("JSON");
    app.add_option("--recording", options.recordings, "Recorded play, which shows the rules")
        ->allow_extra_args(false)
        ->type_name("FILE");
    addSortRules(app, options);
    addEitherFlag(app, wish,
                  {{{"--top-first", "Containers are written from the top down"},
                    {"--bottom-first", "They are written from the bottom up"}}});
    addAnswer(app, wish, "--field", "What a field means", whyNoFieldAnswer)->type_name("NAME=MEANING");
    addNumber(app, "--capacity", wish.capacity, 1, kMaxCapacity, "For files that do not give it");
    addNumber(app, "--empty", wish.spares, 0, kMaxContainers, "Spare containers to add");
    addAnswer(app, wish, "--set", "Only this set of a folder's levels, and any others that are named so")
        ->type_name("NAME");
    addChoice<bool>(app, "--order-by", wish.isOrderedByNumber, Names{"place", "number"},
                    "What gives the order of the levels");
    addChoice<Offset>(app, "--grid", wish.grid, kOffsetNames, "How a hex game's rows and columns lie");
    addEitherFlag(app, wish,
                  {{{"--by-rows", "Cells without coordinates are listed row by row"},
                    {"--by-columns", "They are listed column by column"}}});
    addChoice<bool>(app, "--shape", wish.isHexagon, Names{"rectangle", "hexagon"},
                    "What a size without cells gives");
}

}  // namespace

void addSortRules(CLI::App& app, Options& options) {
    addChoice<sort::MoveRule>(app, "--move", options.rules.move, namesOf(sort::MoveRule{}),
                              "Override a sort level's move rule");
    addChoice<sort::WinRule>(app, "--win", options.rules.win, namesOf(sort::WinRule{}),
                             "Override a sort level's win rule");
}

CLI::Option* addPreference(CLI::App& app, Options& options) {
    return addChoice<bool>(app, "--prefer", options.exporting.prefersGame,
                           std::array<std::string_view, 2>{"pack", "game"},
                           "Whose version stands where both have changed");
}

void addImportOptions(CLI::App& command, Options& options) {
    command
        .add_option("FILE", options.paths,
                    "Assets, JSON, text, spreadsheets or recordings, or folders of them")
        ->type_name("");
    CLI::App& target = *command.add_option_group("Pack")->require_option(1);
    target.add_option("--out", options.out, "The new pack's folder")->type_name("DIR");
    CLI::Option* update =
        target.add_option("--update", options.pack, "Take the game's changes into this pack")
            ->type_name("PACK");
    command.add_flag("--dry-run", options.exporting.isDryRun, "Only list the game's changes")->needs(update);
    addPreference(command, options)->needs(update);
    command
        .add_option("--profile", options.profile,
                    "How the game stores its levels (default: as its files show)")
        ->type_name("FILE");
    const std::size_t others = command.get_options().size();
    addAnswers(command, options);
    // An update reads the game as the pack's profile says.
    for (const std::vector<CLI::Option*> all = command.get_options();
         CLI::Option* answer : std::span(all).subspan(others))
        answer->excludes(update);
    command.parse_complete_callback([&options] {
        if (options.paths.empty() && options.recordings.empty()) throw CLI::RequiredError("FILE");
    });
}

void addRulesOptions(CLI::App& command, Options& options) {
    CLI::Option* files =
        command.add_option("RECORDING", options.paths, "Recorded play, as JSON lines")->type_name("");
    command.add_option("--recorder", options.out, "Only write the C# file that records a game")
        ->type_name("FILE")
        ->excludes(files);
    command.parse_complete_callback([&options] {
        if (options.paths.empty() && options.out.empty()) throw CLI::RequiredError("RECORDING");
    });
}

}  // namespace sw::cli

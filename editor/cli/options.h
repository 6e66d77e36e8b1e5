#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "author/recipe.h"
#include "base/pack.h"
#include "exchange/import/import_options.h"
#include "level/tweak.h"
#include "players/analytics/answers.h"
#include "search/bot.h"

namespace sw::cli {

enum class Exit { Done = 0, CheckFailed = 1, BadInput = 2, LimitReached = 3 };

struct Command;

struct ExportOptions {
    ExportTarget target = ExportTarget::Unity;
    bool isDryRun = false;
    bool isForced = false;
    /// Who wins a conflict.
    std::optional<bool> prefersGame;
};

struct Options {
    Exit (*run)(const Options& options) = nullptr;
    /// What `runBatch` does with each level.
    Command (*command)() = nullptr;
    std::vector<std::string> paths;
    bool json = false;
    int jobs = 1;
    double timeLimit = 10;
    /// In megabytes, for all levels in flight together.
    std::optional<int> memoryLimit;
    int shard = 1;
    int shards = 1;
    std::optional<std::uint64_t> seed;
    RuleOverrides rules;

    bool write = false;
    std::optional<std::string> moves;
    std::string junit;
    BotKind bot = BotKind::Player;
    std::optional<double> skill;
    std::optional<int> runs;
    int maxMoves = 10'000;
    std::string out;
    std::vector<std::string> players;
    PlayersAnswers playersAnswers;
    /// In place of the pack's own way to count.
    std::optional<bool> leavesOutUnfinished;
    std::optional<bool> addsUpSets;
    /// For `diff`.
    bool isPerStarter = false;
    /// For `tune`.
    double winRate = 0;
    std::optional<double> lossProgress;
    Pins pins;

    std::string pack;
    /// Whether a fix is to clear the warnings too.
    std::optional<bool> fix;
    /// For `generate`: how many levels, and of what. Making the recipe may throw FileError.
    int count = 10;
    std::function<Recipe()> recipe;

    /// The file of a profile, for `import` and `export`.
    std::string profile;
    std::vector<std::string> recordings;
    /// In place of the pack's, for `export` and `share`.
    std::string theme;
    std::string chapter;
    /// For `fill`.
    bool fillsGaps = false;
    bool reusesLayouts = false;
    ImportOptions importing;
    ExportOptions exporting;

    /// In bytes: for all searches together, and for each when that many levels are worked on.
    std::size_t memory() const;
    std::size_t memoryForEachOf(std::size_t levels) const;
};

/// The options, or how to exit once help or a usage error has been printed.
std::variant<Options, Exit> parseArguments(int count, const char* const* arguments);

}  // namespace sw::cli

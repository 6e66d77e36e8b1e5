#pragma once

#include <string>
#include <vector>

#include <QString>

#include "cli/inputs.h"
#include "cli/options.h"
#include "json/writer.h"
#include "review/validation.h"
#include "search/budget.h"

namespace sw::cli {

/// One level to work on, with the overrides of the command line applied.
struct Task {
    const Input& input;
    Level level;
    const Options& options;
    Budget budget;
    Budget::Clock::time_point started = Budget::Clock::now();

    double milliseconds() const {
        return std::chrono::duration<double, std::milli>(Budget::Clock::now() - started).count();
    }
    std::uint64_t seed() const { return options.seed.value_or(1); }
};

/// What a command has to say about one level.
struct Answer {
    Exit exit = Exit::Done;
    /// Holds `file` and `name` already.
    json::ObjectWriter json;
    /// One for each column.
    std::vector<std::string> cells;
    /// Lines under the level's row.
    std::vector<std::string> notes;
    /// For standard error.
    std::string complaint;
    std::vector<Problem> problems;
};

struct Column {
    std::string_view title;
    int width = 0;
};

struct Command {
    std::vector<Column> columns;
    /// May throw FileError.
    void (*run)(Task& task, Answer& answer) = nullptr;
};

Command solveCommand();
Command analyzeCommand();
Command replayCommand();
Command validateCommand();
Command playtestCommand();

/// Runs the command over every level that the options name, and prints the answers.
Exit runBatch(const Options& options);
Exit runGenerate(const Options& options);
/// Throws FileError.
Exit runReport(const Options& options);
Exit runCalibrate(const Options& options);
Exit runDiff(const Options& options);
Exit runFill(const Options& options);
Exit runTune(const Options& options);
Exit runShare(const Options& options);
Exit runThemeCheck(const Options& options);
Exit runImport(const Options& options);
Exit runRules(const Options& options);
Exit runUpdate(const Options& options);
Exit runExport(const Options& options);

}  // namespace sw::cli

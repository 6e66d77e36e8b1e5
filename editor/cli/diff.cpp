#include <fmt/format.h>

#include "cli/console.h"
#include "cli/values.h"
#include "players/report/pack_diff.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

std::string jsonOfStarter(const PerStarter& starter) {
    return json::ObjectWriter()
        .raw("reach", jsonOf(std::optional(starter.finishing)))
        .raw("attempts", jsonOf(std::optional(starter.attempts)))
        .raw("ads", jsonOf(starter.ads))
        .onOneLine();
}

}  // namespace

Exit runDiff(const Options& options) {
    const auto versionAt = [&](const std::string& path) {
        PackVersion version = PackVersion::of(listPack(QString::fromStdString(path)));
        version.finder.memoryBytes = options.memoryForEachOf(version.sources.size());
        version.finder.searchSeconds = options.timeLimit;
        version.finder.seed = options.seed.value_or(1);
        return version;
    };
    const PackVersion before = versionAt(options.paths.front());
    const PackVersion after = versionAt(options.paths.back());
    PackDiff diff;
    withThreads(options.jobs, [&] {
        diff = diffOf(before, after, {.memoryBytes = options.memory()},
                      options.isPerStarter ? DiffScope::WholePack : DiffScope::Levels);
    });
    qsizetype width = 0;
    for (const LevelDiff& level : diff.levels) width = std::max(width, level.path.size());
    Console console({{"change", 7}}, options.json, static_cast<int>(width), 0);
    for (const LevelDiff& level : diff.levels) {
        const char* change = kChangeNames.at(static_cast<std::size_t>(level.change));
        Answer answer{.cells = {change}};
        const auto write = [&](const LevelDiff::Field& field) {
            answer.notes.push_back(wordsFor(field).toStdString());
            return json::ObjectWriter()
                .text("name", field.name.toStdString())
                .raw("old", jsonOfValue(field.before))
                .raw("new", jsonOfValue(field.after))
                .onOneLine();
        };
        answer.json.text("file", level.path.toStdString())
            .text("name", level.name.toStdString())
            .text("change", change);
        answer.json.raw("fields", json::inlineList(json::each(level.fields, write)));
        if (diff.perStarter)
            answer.json.raw("perStarter", json::ObjectWriter()
                                              .raw("old", jsonOfStarter(diff.perStarter->first))
                                              .raw("new", jsonOfStarter(diff.perStarter->second))
                                              .onOneLine());
        console.print(level.path.toStdString(), level.name.toStdString(), answer);
    }
    for (const QString& error : std::as_const(diff.errors)) console.complain(error.toStdString());
    if (!options.json && diff.levels.empty() && diff.errors.empty()) fmt::print("No level differs.\n");
    if (!options.json && diff.perStarter)
        fmt::print("\n{}\n", wordsFor(diff.perStarter->first, diff.perStarter->second).toStdString());
    return diff.errors.empty() ? Exit::Done : Exit::BadInput;
}

}  // namespace sw::cli

#include <fmt/format.h>

#include "author/tuning.h"
#include "cli/console.h"
#include "cli/values.h"
#include "support/files/level_file.h"
#include "support/files/new_pack.h"
#include "support/threads/parallel.h"

namespace sw::cli {

Exit runTune(const Options& options) {
    const Budget budget = Budget{.memoryBytes = options.memory() / options.jobs}.within(options.timeLimit);
    const QString path = QString::fromStdString(options.paths.front());
    const QString folder = QString::fromStdString(options.out);
    Level level = loadLevel(path);
    const std::string name = infoOf(level).name = displayNameOf(level, path).toStdString();
    requireNoPackIn(folder);
    Console console({{"wins", 6}, {"95% interval", 12}, {"losers get", 10}, {"edits", 5}}, options.json,
                    static_cast<int>(folder.size()) + 16, 0);
    if (const auto reason = whyUnsearchable(level)) {
        console.complain(options.paths.front() + ": the level cannot be tuned: " + *reason);
        return Exit::LimitReached;
    }
    TuneOrder order{.audience = audienceOfFile(path),
                    .pins = options.pins,
                    .lossProgress = options.lossProgress,
                    .seed = options.seed.value_or(1),
                    .forEach = forEachIndex};
    order.audience.bot = options.bot;
    std::vector<Tuned> found;
    withThreads(options.jobs, [&] { found = tuneTo(options.winRate, options.count, level, order, budget); });
    std::vector<Level> levels;
    for (const Tuned& each : found) {
        // They are alternatives, so only the first can take the level's place.
        if (LevelInfo& info = infoOf(levels.emplace_back(each.level)); levels.size() > 1) info.id.clear();
    }
    PackManifest settings;
    settings.calibration = order.audience.calibration;
    const QStringList paths = levels.empty() ? QStringList() : writeNewPack(folder, levels, settings);
    for (int index = 0; index < paths.size(); ++index) {
        const Tuned& each = found[index];
        Answer answer{.cells = {percent(each.winRate), percent(each.interval),
                                each.lossProgress ? percent(*each.lossProgress) : "-",
                                std::to_string(each.edits.size())},
                      .notes = each.edits};
        answer.json.text("file", paths[index].toStdString())
            .text("name", name)
            .raw("winRate", jsonOf(std::optional(each.winRate)));
        addAssumed(answer.json, infoOf(level));
        answer.json.raw("interval", jsonOf(each.interval))
            .raw("lossProgress", jsonOf(each.lossProgress))
            .raw("edits", json::inlineList(json::each(each.edits, json::quote)));
        console.print(paths[index].toStdString(), name, answer);
    }
    const bool reaches =
        !found.empty() && found.front().missOf(options.winRate, options.lossProgress) <= kTuningTolerance;
    if (reaches && std::ssize(found) == options.count) return Exit::Done;
    console.complain(
        options.paths.front() + ": " +
        (reaches ? fmt::format("only {} of {} candidates were found", found.size(), options.count)
         : found.empty()
             ? "no version with a win was found and confirmed in time"
             : "the target was not reached; the closest wins " + percent(found.front().winRate) +
                   (options.lossProgress && found.front().lossProgress
                        ? ", and its lost games get " + percent(*found.front().lossProgress) + " of the way"
                        : "")));
    return Exit::LimitReached;
}

}  // namespace sw::cli

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/console.h"
#include "cli/values.h"
#include "pack/analysis/chapter_fill.h"
#include "pack/document/level_names.h"
#include "pack/document/new_level.h"
#include "pack/document/pack_document.h"
#include "support/files/file_error.h"
#include "support/threads/parallel.h"

namespace sw::cli {
namespace {

/// A level that is further from its target is worth a word.
constexpr double kNotableMiss = 0.05;

PackToFill studyOf(const PackDocument& pack, const Options& options) {
    std::vector<LevelSource> sources;
    sources.reserve(pack.size());
    for (int level = 0; level < pack.size(); ++level) sources.push_back({pack.pathOf(level)});
    const PackTheme theme = loadThemeOf(pack.listing());
    if (!theme.error.isEmpty()) throw FileError(pack.listing().folder, theme.error);
    SummaryFinder finder = SummaryFinder::forPack(pack.manifest(), theme.theme);
    finder.memoryBytes = options.memoryForEachOf(sources.size());
    finder.searchSeconds = finder.botSeconds = options.timeLimit;
    finder.shortensDeals = false;
    const LevelSummaries summaries = measurePack(
        sources, finder, {.memoryBytes = options.memory()}, [] {},
        options.fillsGaps ? Depth::Played : Depth::Read);
    const auto levelAt = [sources, summaries](int level) {
        return summaries[level]->error.isEmpty() ? std::make_shared<const Level>(sources[level].load())
                                                 : nullptr;
    };
    return {pack.manifest(), summaries, levelAt, theme.theme};
}

FillPlan fillPlanOf(const PackToFill& pack, const PackListing& listing, const Options& options) {
    const auto mainLine = std::ranges::count(pack.manifest.chapters, false, &Chapter::isSideTrack);
    const int chapter = options.chapter.empty() ? std::max(0, static_cast<int>(mainLine) - 1)
                                                : chapterNamed(options.chapter, listing);
    FillOrder order = usualFillOrder(pack, chapter, gameOfChapter(pack, chapter), options.count);
    if (options.fillsGaps) order.gapsIn = PackReview(pack.manifest, pack.summaries).chapters[chapter];
    if (options.reusesLayouts) order.layouts = pack.levelsOfGame(order.like.index());
    if (options.reusesLayouts && order.layouts.empty())
        throw FileError(listing.folder, "the pack has no level of that game to take a layout from");
    // Filling again gives other levels.
    FillPlan plan = planFill(pack, order, seedForRun(options.seed.value_or(1), pack.summaries.size()));
    plan.levels.secondsPerLevel = options.timeLimit;
    return plan;
}

Answer fillAnswer(const AimedLevel& made, const Brief& brief, const FillPlan& plan, const QString& path) {
    const LevelInfo& info = infoOf(made.level);
    const LevelContents contents = contentsOf(made.level);
    const auto moves = static_cast<int>(info.solution->size());
    const int number = plan.firstNumber + brief.place;
    Answer answer{.cells = {std::to_string(number), percent(brief.winRate), percent(made.winRate),
                            std::to_string(contents.colors), std::to_string(moves),
                            fmt::format("{}", fmt::join(contents.mechanics, ","))}};
    answer.json.raw("file", path.isEmpty() ? "null" : json::quote(path.toStdString()))
        .text("name", info.name)
        .number("number", number)
        .raw("targetWinRate", jsonOf(std::optional(brief.winRate)))
        .raw("winRate", jsonOf(std::optional(made.winRate)))
        .raw("lossProgress", jsonOf(made.lossProgress))
        .number("colors", contents.colors)
        .number("moves", moves)
        .raw("optimalMoves", jsonOf(info.optimalMoves))
        .raw("mechanics", json::inlineList(json::each(contents.mechanics, json::quote)))
        .raw("idle", json::inlineList(json::each(made.idle, json::quote)));
    if (std::abs(made.winRate - brief.winRate) > kNotableMiss)
        answer.notes.emplace_back("Nothing closer to the target was found within the recipe.");
    for (const std::string_view key : made.idle)
        answer.notes.push_back(fmt::format("{} makes no clear difference here.", mechanicNameOf(key)));
    return answer;
}

Exit fill(const Options& options) {
    PackDocument pack(QString::fromStdString(options.paths.front()));
    const PackListing& listing = pack.listing();
    if (options.write && listing.form == PackListing::Form::SingleLevel)
        throw FileError(pack.path(), "a single level has no pack to add levels to");
    if (options.count > kMaxPackLevels - pack.size())
        throw FileError(listing.folder, QString("a pack holds at most %1 levels").arg(kMaxPackLevels));
    const PackToFill study = studyOf(pack, options);
    const FillPlan plan = fillPlanOf(study, listing, options);
    Console console(
        {{"level", 5}, {"target", 6}, {"wins", 6}, {"colors", 6}, {"moves", 5}, {"mechanics", 20}},
        options.json, options.write ? static_cast<int>(listing.folder.size()) + 26 : 0, options.count);
    std::vector<AimedLevel> made;
    std::vector<Level> levels;
    composeLevels(plan.levels, {.memoryBytes = options.memory()},
                  [&](const Brief& brief, const std::optional<AimedLevel>& level) {
                      console.advance();
                      if (level) return levels.push_back(made.emplace_back(*level).level);
                      console.complain(fmt::format(
                          "{}: no level {} was found under the chapter's rules and recipe, in the time limit",
                          options.paths.front(), plan.firstNumber + brief.place));
                  });
    if (std::ssize(made) < options.count) {
        console.complain("nothing was added, since the later levels would be off their places");
        return Exit::LimitReached;
    }
    QSet<QString> names;
    for (const auto& summary : study.summaries) names << summary->name;
    std::vector<std::pair<int, Level>> placed;
    for (Level& level : named(std::move(levels), names)) {
        infoOf(level).id = newLevelId();
        made[placed.size()].level = level;
        placed.emplace_back(plan.indices[placed.size()], std::move(level));
    }
    QStringList paths;
    if (options.write) {
        if (pack.listingChangedOnDisk())
            throw FileError(listing.manifestPath(), "it has changed meanwhile, so nothing was added");
        pack.insertAt({}, plan.manifest, std::move(placed),
                      [&](PackManifest& manifest, const std::string& file) {
                          manifest.chapters[plan.chapterIndex].levels.insert(file);
                          paths << listing.pathOf(file);
                      });
        pack.save();
    }
    for (int index = 0; index < options.count; ++index)
        console.print(paths.value(index, "-").toStdString(), infoOf(made[index].level).name,
                      fillAnswer(made[index], plan.levels.briefs[index], plan, paths.value(index)));
    return Exit::Done;
}

}  // namespace

Exit runFill(const Options& options) {
    Exit exit = Exit::Done;
    withThreads(options.jobs, [&] { exit = fill(options); });
    return exit;
}

}  // namespace sw::cli

#include "unity/export.h"

#include "files/file_error.h"
#include "files/level_file.h"
#include "jobs/parallel.h"
#include "mapping/game_palette.h"
#include "mapping/profile_export.h"
#include "unity/unity_export.h"

namespace sw {

namespace {

void placeIn(const PackManifest& manifest, const Slot& slot, int index, ExportedLevel& level) {
    level.number = slot.number;
    level.variant = slot.variant;
    level.afterLosses = slot.parent ? manifest.variants.at(manifest.levels[index]).afterLosses : 0;
    level.chapter = slot.chapter;
    level.isOnSideTrack = manifest.chapters[slot.chapter].isSideTrack;
    level.tag = slot.tag;
}

/// A new one would take a slot of the game's.
void leaveOutNewVariants(ExportPlan& plan, std::vector<ExportedLevel>& levels) {
    std::erase_if(levels, [&](const ExportedLevel& level) {
        const bool isNew = level.variant > 0 && !infoOf(level.level).origin;
        if (isNew)
            plan.notes << level.lead() +
                              "it is left out, since the game's files have no place for a variant.";
        return isNew;
    });
}

/// With more time or memory the level may be exported otherwise, which must not go unsaid.
void noteLimit(ExportPlan& plan, const ExportedLevel& level) {
    const Assessment& assessment = level.figures.assessment;
    const Limit limit = assessment.result.limit;
    if (limit != Limit::Time && limit != Limit::Memory) return;
    const QString stopped =
        level.lead() + "The search stopped at the " + QString::fromUtf8(nameOf(limit)) + " limit";
    if (assessment.stars) {
        plan.notes << stopped + ", so its solution and stars are only the best found.";
    } else {
        plan.refusals << stopped + " before any win was found, so it has no stars.";
        ++plan.refusalsForLimits;
    }
}

}  // namespace

QStringList otherFilesOf(const PackListing& pack, const Theme& theme) {
    const QString themeFile = pack.pathOf(pack.manifest.theme);
    QStringList files{pack.manifestPath(), pack.pathOf("profile.json"), themeFile};
    for (const AssetSlot& slot : kAssets)
        files << QFileInfo(themeFile).dir().filePath(QString::fromStdString((theme.*slot.asset).file));
    return files;
}

ExportPlan planExport(const ExportRequest& request, const Budget& budget,
                      const std::function<void()>& advance) {
    ExportPlan plan{QDir(request.folder)};
    for (const QString& path : request.otherFiles) plan.packFiles << QFileInfo(path).canonicalFilePath();
    for (const LevelSource& source : request.sources)
        plan.packFiles << QFileInfo(source.path).canonicalFilePath();
    plan.packFiles.remove({});
    const std::vector<Slot> outline = outlineOf(request.manifest);
    std::vector<ExportedLevel> levels;
    const auto solve = [&](int index) -> std::function<void()> {
        if (budget.stop.stop_requested()) return [] {};
        const LevelSource& source = request.sources[index];
        try {
            const auto level = std::make_shared<const Level>(source.load());
            return [&, index, level,
                    facts = request.finder.factsOf({source.path, level}, Depth::Assessed, budget.stop)] {
                ExportedLevel& exported = levels.emplace_back(ExportedLevel{
                    index + 1,
                    request.sources[index].path,
                    *level,
                    {facts.name.toStdString(), infoOf(*level).name.empty(), *facts.assessment}});
                if (!outline.empty()) placeIn(request.manifest, outline[index], index, exported);
                for (const Problem& problem : facts.problems) {
                    if (problem.severity == Severity::Error)
                        plan.refusals << exported.lead() + QString::fromStdString(problem.message);
                }
                noteLimit(plan, exported);
                advance();
            };
        } catch (const FileError& error) {
            return [&plan, message = QString(error.what())] {
                plan.refusals << message;
                plan.hasUnreadableLevels = true;
            };
        }
    };
    withThreadsThatFit(budget.memoryBytes, request.finder.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(request.sources.size()), solve); });
    if (request.profile) {
        leaveOutNewVariants(plan, levels);
        planProfileExport(plan, levels, *request.profile, request.finder.stars);
        if (request.profile->palette) planPaletteExport(plan, *request.profile, *request.finder.theme);
    } else {
        planUnityExport(plan, levels, request.manifest.chapters, *request.finder.theme, request.target);
    }
    return plan;
}

}  // namespace sw

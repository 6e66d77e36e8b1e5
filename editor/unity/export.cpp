#include "unity/export.h"

#include "analysis/parallel.h"
#include "files/file_error.h"
#include "files/level_file.h"
#include "mapping/profile_export.h"
#include "unity/unity_export.h"

namespace sw {

QStringList otherFilesOf(const PackListing& pack, const Theme& theme) {
    const QString themeFile = pack.pathOf(pack.manifest.theme);
    QStringList files{pack.manifestPath(), pack.pathOf("profile.json"), themeFile};
    for (const Asset* asset : {&theme.atlas, &theme.matcap, &theme.font})
        files << QFileInfo(themeFile).dir().filePath(QString::fromStdString(asset->file));
    return files;
}

ExportPlan planExport(const ExportRequest& request, const Budget& budget,
                      const std::function<void()>& advance) {
    ExportPlan plan{QDir(request.folder)};
    for (const QString& path : request.otherFiles) plan.packFiles << QFileInfo(path).canonicalFilePath();
    for (const LevelSource& source : request.sources)
        plan.packFiles << QFileInfo(source.path).canonicalFilePath();
    plan.packFiles.remove({});
    std::vector<ExportedLevel> levels;
    forEachInOrder(static_cast<int>(request.sources.size()), [&](int index) -> std::function<void()> {
        if (budget.stop.stop_requested()) return [] {};
        const LevelSource& source = request.sources[index];
        try {
            const auto level = std::make_shared<const Level>(source.load());
            return [&, index, level,
                    facts = request.finder.factsOf({source.path, level}, Depth::Assessed, budget)] {
                const ExportedLevel& exported = levels.emplace_back(ExportedLevel{
                    index + 1,
                    request.sources[index].path,
                    *level,
                    {facts.name.toStdString(), infoOf(*level).name.empty(), *facts.assessment}});
                for (const Problem& problem : facts.problems) {
                    if (problem.severity == Severity::Error)
                        plan.refusals << exported.lead() + QString::fromStdString(problem.message);
                }
                advance();
            };
        } catch (const FileError& error) {
            return [&plan, message = QString(error.what())] {
                plan.refusals << message;
                plan.hasUnreadableLevels = true;
            };
        }
    });
    if (request.profile) {
        planProfileExport(plan, levels, *request.profile);
    } else {
        planUnityExport(plan, levels, *request.finder.theme, request.target);
    }
    return plan;
}

}  // namespace sw

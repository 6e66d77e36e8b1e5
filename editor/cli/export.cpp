#include "unity/export.h"

#include <fmt/format.h>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/values.h"
#include "files/text_file.h"
#include "files/theme_file.h"
#include "jobs/parallel.h"
#include "mapping/profile_format.h"

namespace sw::cli {

Exit runExport(const Options& options) {
    const ExportOptions& wish = options.exporting;
    const PackListing listing = listPack(QString::fromStdString(options.paths.front()));
    const PackTheme theme =
        options.theme.empty()
            ? loadThemeOf(listing)
            : PackTheme{std::make_shared<const Theme>(loadTheme(QString::fromStdString(options.theme)))};
    if (!theme.error.isEmpty() && options.profile.empty()) throw FileError(theme.error);
    ExportRequest request{wish.target,
                          QString::fromStdString(options.out),
                          {},
                          {},
                          FactFinder::forPack(listing.manifest, theme.theme)};
    request.manifest = listing.manifest;
    request.otherFiles = otherFilesOf(listing, *theme.theme)
                         << QString::fromStdString(options.theme) << QString::fromStdString(options.profile);
    if (!options.profile.empty())
        request.profile = readFileWith(readProfile, QString::fromStdString(options.profile));
    for (const std::string& file : listing.manifest.levels) request.sources.push_back({listing.pathOf(file)});
    request.finder.memoryBytes = options.memoryForEachOf(request.sources.size());
    request.finder.searchSeconds = options.timeLimit;

    ExportPlan plan;
    {
        Console console({}, options.json, 0, static_cast<int>(request.sources.size()));
        withThreads(options.jobs, [&] {
            plan = planExport(request, {.memoryBytes = options.memory()}, [&] { console.advance(); });
        });
        for (const QString& sentence : plan.refusals + plan.notes) console.complain(sentence.toStdString());
        if (!plan.refusals.empty() && !wish.isForced) {
            console.complain("nothing was exported; mend these, or use --force");
            if (plan.hasUnreadableLevels) return Exit::BadInput;
            return plan.refusals.size() == plan.refusalsForLimits ? Exit::LimitReached : Exit::CheckFailed;
        }
    }
    if (!wish.isDryRun) plan.carryOut();
    for (const ExportPlan::Change& change : plan.changes) {
        const std::string path = plan.pathOf(change.file).toStdString();
        const char* kind = change.isNew ? "add" : "change";
        fmt::print("{}\n", options.json ? json::ObjectWriter()
                                              .text("file", path)
                                              .text("name", change.file.toStdString())
                                              .text("change", kind)
                                              .flag("written", !wish.isDryRun)
                                              .raw("details", jsonOf(change.details))
                                              .onOneLine()
                                        : fmt::format("{:6}  {}", kind, path));
        for (const QString& detail : options.json ? QStringList() : change.details)
            fmt::print("        {}\n", detail.toStdString());
    }
    if (!options.json)
        fmt::print("Files {}: {}\n", wish.isDryRun ? "that would be written" : "written",
                   plan.changes.size());
    return Exit::Done;
}

}  // namespace sw::cli

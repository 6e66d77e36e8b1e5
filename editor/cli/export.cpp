#include <fmt/format.h>

#include "cli/console.h"
#include "cli/sync_request.h"
#include "cli/values.h"
#include "support/files/file_error.h"
#include "support/threads/parallel.h"

namespace sw::cli {

Exit runExport(const Options& options) {
    const ExportOptions& wish = options.exporting;
    SyncRequest request =
        syncRequestFor(QString::fromStdString(options.paths.front()), options, options.profile.empty());
    request.folder = QString::fromStdString(options.out);

    SyncPlan plan;
    {
        Console console({}, options.json, 0, static_cast<int>(request.sources.size()));
        withThreads(options.jobs, [&] {
            plan = planExport(request, {.memoryBytes = options.memory()}, [&] { console.advance(); });
        });
        for (const QString& sentence : plan.refusals + plan.notes) console.complain(sentence.toStdString());
        if (plan.isBlocked || (!plan.refusals.empty() && !wish.isForced)) {
            const bool hasConflict =
                std::ranges::any_of(plan.conflicts, [](const SyncConflict& each) { return !each.choice; });
            console.complain(std::string("nothing was exported; ") + (hasConflict ? kHowToSettle
                                                                      : plan.isBlocked
                                                                          ? "mend these"
                                                                          : "mend these, or use --force"));
            if (plan.hasUnreadableLevels) return Exit::BadInput;
            return plan.refusals.size() == plan.refusalsForLimits ? Exit::LimitReached : Exit::CheckFailed;
        }
        if (!wish.isDryRun) plan.carryOut();
        try {
            if (!wish.isDryRun) saveRecord(request.pack, plan.record);
        } catch (const FileError& error) {
            // A build server may only read the pack.
            console.complain(error.what() +
                             std::string("; the export is done, but the next one may ask about its changes"));
        }
    }
    for (const ExportPlan::Change& change : plan.changes) {
        const std::string path = plan.pathOf(change.file).toStdString();
        const char* kind = !change.bytes ? "remove" : change.isNew() ? "add" : "change";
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

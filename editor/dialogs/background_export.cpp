#include "dialogs/background_export.h"

#include <atomic>
#include <mutex>

#include "files/text_file.h"
#include "unity/export.h"
#include "widgets/controls.h"

namespace sw {

std::function<ExportOutcome(const Budget&)> plannerFor(PackBench& pack, const ExportSettings& settings) {
    ExportRequest request{
        settings.target, pack.pack().listing().pathOf(settings.folder), {}, {}, pack.survey().finder()};
    for (const int level : pack.allLevels()) request.sources.push_back(pack.sourceOf(level));
    return
        [request, settings, themeError = pack.theme().error](const Budget& budget) mutable -> ExportOutcome {
            try {
                if (settings.folder.empty()) return {.failure = "Choose a folder in the game."};
                if (settings.profile.empty() && !themeError.isEmpty()) return {.failure = themeError};
                if (!settings.profile.empty()) request.profile = readProfile(settings.profile);
                return {planExport(request, budget)};
            } catch (const FormatError& error) {
                return {.failure = QString("The pack's profile: ") + error.what()};
            } catch (const FileError& error) {
                return {.failure = error.what()};
            }
        };
}

QString summaryOf(const ExportPlan& plan) {
    return "Exported to " + QDir::toNativeSeparators(plan.folder.path()) + ": " +
           look::counted(std::ssize(plan.changes), "file") + " written.";
}

void exportInBackground(QWidget& parent, PackBench& pack, JobSlot& slot) {
    static std::mutex oneAtATime;
    static std::atomic<int> latest = 0;
    slot.start([&parent, &pack, planner = plannerFor(pack, pack.pack().manifest().exporting),
                own = ++latest](const Job& job) {
        const std::scoped_lock lock(oneAtATime);
        if (own != latest) return;
        ExportOutcome outcome = planner({.memoryBytes = job.budget().memoryBytes});
        if (!outcome.plan.refusals.empty()) outcome.failure = outcome.plan.refusals.mid(0, 5).join('\n');
        try {
            if (outcome.failure.isEmpty()) outcome.plan.carryOut();
        } catch (const FileError& error) {
            outcome.failure = error.what();
        }
        job.post([&parent, &pack, failure = outcome.failure, summary = summaryOf(outcome.plan)] {
            failure.isEmpty() ? emit pack.noted("Saved. " + summary)
                              : void(askPlainly(parent, "The pack was saved, but not exported.\n\n" + failure,
                                                QMessageBox::Ok));
        });
    });
}

}  // namespace sw

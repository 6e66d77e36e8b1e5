#include "dialogs/background_export.h"

#include <mutex>

#include <QProgressDialog>
#include <QTimer>

#include "files/text_file.h"
#include "mapping/profile_format.h"
#include "unity/export.h"
#include "widgets/controls.h"

namespace sw {
namespace {

QString notExported() {
    return QObject::tr("The pack was saved, but not exported.\n\n");
}

constexpr int kPollMilliseconds = 30;

}  // namespace

std::function<ExportOutcome(const Budget&)> plannerFor(PackContext& pack, const ExportSettings& settings) {
    ExportRequest request{
        settings.target, pack.pack().listing().pathOf(settings.folder), {}, {}, pack.analyzer().finder()};
    request.manifest = pack.pack().manifest();
    request.otherFiles = otherFilesOf(pack.pack().listing(), *request.finder.theme);
    for (const int level : pack.allLevels()) request.sources.push_back(pack.sourceOf(level));
    return
        [request, settings, themeError = pack.theme().error](const Budget& budget) mutable -> ExportOutcome {
            try {
                if (settings.folder.empty()) return {.failure = QObject::tr("Choose a folder in the game.")};
                if (settings.profile.empty() && !themeError.isEmpty()) return {.failure = themeError};
                if (!settings.profile.empty()) request.profile = readProfile(settings.profile);
                return {planExport(request, budget)};
            } catch (const FormatError& error) {
                return {.failure = QObject::tr("The pack's profile: ") + error.what()};
            } catch (const FileError& error) {
                return {.failure = error.what()};
            }
        };
}

QString summaryOf(const ExportPlan& plan) {
    return QObject::tr("Exported to %1: %2 written.")
        .arg(QDir::toNativeSeparators(plan.folder.path()),
             look::counted(std::ssize(plan.changes), look::Unit::File));
}

void BackgroundExport::start() {
    job_.start(
        [this, planner = plannerFor(pack_, pack_.pack().manifest().exporting)](const Job& job) {
            // The last one may still be writing.
            static std::mutex oneAtATime;
            const std::scoped_lock lock(oneAtATime);
            ExportOutcome outcome = planner(job.budget());
            // A plan that was stopped lacks levels.
            if (job.budget().stop.stop_requested()) return;
            if (!outcome.plan.refusals.empty()) outcome.failure = outcome.plan.refusals.mid(0, 5).join('\n');
            try {
                if (outcome.failure.isEmpty()) outcome.plan.carryOut();
            } catch (const FileError& error) {
                outcome.failure = error.what();
            }
            job.post([this, failure = outcome.failure, summary = summaryOf(outcome.plan)] {
                if (failure.isEmpty()) emit pack_.noted(tr("Saved. %1").arg(summary));
                end(failure);
            });
        },
        [this](const QString& cause) { end(tr("The export stopped: %1.").arg(cause)); });
}

void BackgroundExport::end(const QString& failure) {
    if (awaited_) {
        awaited_ = failure;
    } else if (!failure.isEmpty()) {
        askPlainly(window_, notExported() + failure, QMessageBox::Ok);
    }
}

bool BackgroundExport::finish() {
    if (!job_.isBusy()) return true;
    awaited_ = tr("The export was stopped.");
    {
        QProgressDialog progress(tr("Exporting to the game…"), tr("Stop"), 0, 0, &window_);
        progress.setWindowTitle("Stackwright");
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &progress, [&] {
            if (!job_.isBusy()) progress.accept();
        });
        poll.start(kPollMilliseconds);
        progress.exec();
    }
    job_.cancel();
    const QString failure = *std::exchange(awaited_, std::nullopt);
    return failure.isEmpty() ||
           askWhich(window_, notExported() + failure, {tr("Close Anyway")}, tr("Stay")).has_value();
}

}  // namespace sw

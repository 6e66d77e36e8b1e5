#include "window/dialogs/background_export.h"

#include <QProgressDialog>
#include <QTimer>

#include "support/files/file_error.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

QString notExported() {
    return QObject::tr("The pack was saved, but not exported.\n\n");
}

constexpr int kPollMilliseconds = 30;

}  // namespace

QString summaryOf(const ExportPlan& plan) {
    const auto removed =
        std::ranges::count_if(plan.changes, [](const FileChange& change) { return !change.bytes; });
    return QObject::tr("Exported to %1: %2 written%3.")
        .arg(QDir::toNativeSeparators(plan.folder.path()),
             look::counted(std::ssize(plan.changes) - removed, look::Unit::File),
             removed > 0 ? QObject::tr(", %L1 removed").arg(removed) : "");
}

void BackgroundExport::start() {
    runsAgain_ = isWriting_;
    if (isWriting_) return;
    job_.start([this, planner = game_.exportPlanner(game_.settings())](
                   const Job& job) { job.post([this, outcome = planner(job.budget())] { write(outcome); }); },
               [this](const QString& cause) { end(tr("The export stopped: %1.").arg(cause)); });
}

void BackgroundExport::write(const Planned<SyncPlan>& outcome) {
    const SyncPlan& plan = outcome.plan;
    if (!outcome.failure.isEmpty()) return end(outcome.failure);
    if (!plan.refusals.empty())
        return end(
            plan.refusals.mid(0, 5).join('\n') +
            (plan.conflicts.empty()
                 ? ""
                 : tr("\n\nFile › Export to the Game shows both versions, and asks which is to stand.")));
    isWriting_ = true;
    job_.start(
        [this, outcome](const Job& job) {
            QString failure;
            try {
                outcome.plan.carryOut();
            } catch (const FileError& error) {
                failure = error.what();
            }
            job.post([this, failure, outcome] {
                if (failure.isEmpty()) game_.noteExport(outcome);
                if (failure.isEmpty()) emit game_.pack().noted(tr("Saved. %1").arg(summaryOf(outcome.plan)));
                end(failure);
            });
        },
        [this](const QString& cause) { end(tr("The export stopped: %1.").arg(cause)); });
}

void BackgroundExport::end(const QString& failure) {
    isWriting_ = false;
    if (runsAgain_) return start();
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
    isWriting_ = runsAgain_ = false;
    const QString failure = *std::exchange(awaited_, std::nullopt);
    return failure.isEmpty() ||
           askWhich(window_, notExported() + failure, {tr("Close Anyway")}, tr("Stay")).has_value();
}

}  // namespace sw

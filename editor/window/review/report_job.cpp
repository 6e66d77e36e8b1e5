#include <QDir>
#include <QProgressDialog>

#include "players/report/review_report.h"
#include "support/files/file_error.h"
#include "window/review/review_dialogs.h"
#include "window/widgets/controls.h"

namespace sw {

void startReport(QWidget& parent, PackContext& pack, const QString& path) {
    // One step more than there are levels, for the writing.
    auto* progress = new QProgressDialog(QObject::tr("Writing the report…"), QObject::tr("Cancel"), 0,
                                         pack.size() + 1, &parent);
    progress->setWindowTitle(QObject::tr("Report"));
    progress->setMinimumDuration(400);
    auto* slot = new JobSlot(Lane::Visible);
    slot->setParent(progress);
    QObject::connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
    const auto finish = [=, &parent, &pack](const QString& failure) {
        progress->reset();
        progress->deleteLater();
        if (failure.isEmpty())
            return emit pack.noted(QObject::tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
        askPlainly(parent, QObject::tr("The report could not be written.\n\n%1").arg(failure),
                   QMessageBox::Ok);
    };
    const auto work = [=, sources = pack.sources(), name = pack.pack().name(),
                       manifest = pack.pack().manifest(), finder = pack.analyzer().finder()](const Job& job) {
        QString failure;
        try {
            reportKindOf(path);
            int done = 0;
            const auto advance = [&] { job.post([progress, value = ++done] { progress->setValue(value); }); };
            const PackReview review(manifest, measurePack(sources, finder, job.budget(), advance));
            if (!job.budget().stop.stop_requested())
                writeReport(path, {name, review, sources, *finder.theme});
        } catch (const FileError& error) {
            failure = error.what();
        }
        job.post([finish, failure] { finish(failure); });
    };
    slot->start(work, finish);
}

}  // namespace sw

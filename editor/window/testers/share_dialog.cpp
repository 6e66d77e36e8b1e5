#include "window/testers/share_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QProgressDialog>
#include <QRegularExpression>

#include "players/share/page_server.h"
#include "support/files/text_file.h"
#include "support/paint/look.h"
#include "window/testers/serving_window.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"

namespace sw {
namespace {

void writePage(QWidget& window, const ShareRequest& request, const QString& path) {
    constexpr int kMostRemarksShown = 12;
    QProgressDialog progress(QObject::tr("Writing the page…"), QObject::tr("Cancel"), 0,
                             static_cast<int>(request.levels.size()) + 1, &window);
    progress.setWindowTitle(QObject::tr("Share"));
    std::optional<QString> outcome;
    const auto finish = [&](const QString& text) {
        outcome = text;
        progress.accept();
    };
    JobSlot slot(Lane::Visible);
    slot.start(
        [&progress, finish, request, path](const Job& job) {
            int done = 0;
            const SharedPage page = pageOf(request, job.budget(), [&] {
                job.post([&progress, value = ++done] { progress.setValue(value); });
            });
            job.post([finish, page, path] {
                QString text = QObject::tr("There is no level to play, so nothing was written.");
                try {
                    if (page.levels > 0) {
                        writeTextFile(path, page.html.toStdString());
                        text = QObject::tr(
                                   "Wrote %1: %2 in %3 kB.\n\nSend it as it is. Drop the results that come "
                                   "back on this window.")
                                   .arg(QDir::toNativeSeparators(path),
                                        look::counted(page.levels, look::Unit::Level),
                                        QString::number(page.html.size() / 1000));
                    }
                } catch (const FileError& error) {
                    text = QObject::tr("The page could not be written.\n\n") + error.what();
                }
                finish((text + "\n\n" + (page.omissions + page.warnings).mid(0, kMostRemarksShown).join('\n'))
                           .trimmed());
            });
        },
        finish);
    progress.exec();
    slot.cancel();
    if (outcome) askPlainly(window, *outcome, QMessageBox::Ok);
}

}  // namespace

ShareRequest ShareScope::requestFor(PackContext& pack) const {
    ShareRequest request{
        pack.pack().name(), pack.pack().manifest(), pack.sources(), {}, pack.analyzer().finder()};
    const std::optional<int> level = pack.pack().indexOf(file);
    if (kind == Kind::WholePack) request.levels = pack.allLevels();
    if (kind == Kind::OneChapter && level)
        request.levels = levelsOfChapter(request.manifest, pack.slotOf(*level).chapter);
    if (kind == Kind::OneLevel && level) request.levels = familyOf(request.manifest, *level);
    return request;
}

void askToShare(QWidget& window, PackContext& pack) {
    if (!pack.current()) return emit pack.noted(QObject::tr("There is no level to share yet."));
    const int level = *pack.current();
    const std::vector<Chapter>& chapters = pack.pack().manifest().chapters;
    FormDialog dialog(window, QObject::tr("Share a Playtest"), QObject::tr("Share"));
    auto* what = dialog.addRow(QObject::tr("What"), new QComboBox);
    const auto offer = [what](const QString& text, ShareScope::Kind kind) {
        what->addItem(text, static_cast<int>(kind));
    };
    offer(QObject::tr("The whole pack: %1").arg(look::counted(pack.size(), look::Unit::Level)),
          ShareScope::Kind::WholePack);
    if (chapters.size() > 1)
        offer(QObject::tr("This chapter: %1")
                  .arg(QString::fromStdString(chapters[pack.slotOf(level).chapter].name).left(40)),
              ShareScope::Kind::OneChapter);
    offer(QObject::tr("This level: %1").arg(pack.nameOf(level).left(40)), ShareScope::Kind::OneLevel);
    auto* how = dialog.addRow(QObject::tr("How"), new QComboBox);
    how->addItem(QObject::tr("As one file to send"));
    const QList<QHostAddress> addresses = localAddresses();
    for (const QHostAddress& address : addresses)
        how->addItem(address.isLoopback()
                         ? QObject::tr("Live, on this computer only")
                         : QObject::tr("Live, on the network of %1").arg(address.toString()));
    dialog.addNote(QObject::tr(
        "It plays in any phone's browser, in the pack's theme. A file needs no network, and testers send "
        "their results back. A live page follows your edits, and its results come in by themselves."));
    if (dialog.exec() != QDialog::Accepted) return;

    const ShareScope scope{ShareScope::Kind{what->currentData().toInt()}, pack.pack().fileOf(level)};
    if (how->currentIndex() > 0) {
        delete window.findChild<QDialog*>(ServingWindow::kName);
        reportingFailure(window, QObject::tr("The page cannot be served."), [&] {
            (new ServingWindow(window, pack, scope, addresses[how->currentIndex() - 1]))->show();
        });
        return;
    }
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = (scope.kind == ShareScope::Kind::OneLevel ? pack.nameOf(level) : pack.pack().name())
                             .replace(unfit, "-")
                             .left(60);
    const QString path =
        askWhereToSave(window, QObject::tr("Share a playtest"), name, {QObject::tr("Web page (*.html)")});
    if (!path.isEmpty() &&
        reportingFailure(window, QObject::tr("Nothing was written."), [&] { requirePageName(path); }))
        writePage(window, scope.requestFor(pack), path);
}

}  // namespace sw

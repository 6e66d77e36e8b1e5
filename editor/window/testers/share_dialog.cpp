#include "window/testers/share_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QProgressDialog>
#include <QRegularExpression>

#include "players/share/page_file.h"
#include "players/share/page_server.h"
#include "support/files/file_error.h"
#include "support/paint/look.h"
#include "window/testers/serving_window.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"

namespace sw {
namespace {

/// In the order of the dialog's list.
enum class Delivery { Live, Zip, File };

QString adviceOn(Delivery delivery, bool hasNetwork) {
    if (delivery == Delivery::Zip)
        return QObject::tr(
            "You get a zip. Upload it to itch.io or any static host, and send the link. Testers send their "
            "results back as a file or a text.");
    if (delivery == Delivery::File)
        return QObject::tr(
            "You get one file that needs no network. An iPhone or iPad cannot play it, since attachments run "
            "no "
            "scripts there. Testers send their results back as a file or a text.");
    return hasNetwork ? QObject::tr(
                            "You get a QR code to scan. The page follows your edits, and its results come in "
                            "by themselves.")
                      : QObject::tr(
                            "No phone can reach this address, but a browser on this computer can. The page "
                            "follows your edits.");
}

QString nextStepFor(const QString& path) {
    return namesAZip(path) ? QObject::tr(
                                 "On itch.io, upload it to a project of the kind HTML, to be played in the "
                                 "browser. On another host, put up the index.html that is in it.")
                           : QObject::tr("Send it as it is, to Android phones and computers.");
}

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
                        const qint64 bytes = savePage(path, page.html);
                        text = QObject::tr(
                                   "Wrote %1: %2 in %3 kB.\n\n%4 Drop the results that come back on this "
                                   "window.")
                                   .arg(QDir::toNativeSeparators(path),
                                        look::counted(page.levels, look::Unit::Level),
                                        QString::number(bytes / 1000), nextStepFor(path));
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
    auto* who = dialog.addRow(QObject::tr("Who will play"), new QComboBox);
    who->addItems({QObject::tr("People on this network, on any phone"),
                   QObject::tr("People elsewhere, on any phone"),
                   QObject::tr("People elsewhere, on Android or a computer")});
    auto* network = dialog.addRow(QObject::tr("Network"), new QComboBox);
    const QList<QHostAddress> addresses = localAddresses();
    for (const QHostAddress& address : addresses)
        network->addItem(address.isLoopback() ? QObject::tr("This computer only") : address.toString());
    QLabel* advice = plainLabel({}, look::kMuted);
    advice->setObjectName("advice");
    advice->setAlignment(Qt::AlignTop);
    advice->setMinimumHeight(3 * advice->fontMetrics().lineSpacing());
    dialog.addPart(advice);
    const auto advise = [&] {
        const Delivery chosen{who->currentIndex()};
        network->setEnabled(chosen == Delivery::Live);
        advice->setText(adviceOn(chosen, !addresses[network->currentIndex()].isLoopback()));
    };
    for (const QComboBox* list : {who, network})
        QObject::connect(list, &QComboBox::currentIndexChanged, &dialog, advise);
    if (addresses.front().isLoopback()) who->setCurrentIndex(static_cast<int>(Delivery::Zip));
    advise();
    if (dialog.exec() != QDialog::Accepted) return;

    const ShareScope scope{ShareScope::Kind{what->currentData().toInt()}, pack.pack().fileOf(level)};
    const Delivery delivery{who->currentIndex()};
    if (delivery == Delivery::Live) {
        if (auto* serving = window.findChild<QDialog*>(ServingWindow::kName)) serving->reject();
        delete window.findChild<QDialog*>(ServingWindow::kName);
        reportingFailure(window, QObject::tr("The page cannot be served."), [&] {
            (new ServingWindow(window, pack, scope, addresses[network->currentIndex()]))->show();
        });
        return;
    }
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    const QString name = (scope.kind == ShareScope::Kind::OneLevel ? pack.nameOf(level) : pack.pack().name())
                             .replace(unfit, "-")
                             .left(60);
    const QString path = askWhereToSave(window, QObject::tr("Share a playtest"), name,
                                        {delivery == Delivery::Zip ? QObject::tr("Zip for a host (*.zip)")
                                                                   : QObject::tr("Web page (*.html)")});
    if (!path.isEmpty() &&
        reportingFailure(window, QObject::tr("Nothing was written."), [&] { requirePageName(path); }))
        writePage(window, scope.requestFor(pack), path);
}

}  // namespace sw

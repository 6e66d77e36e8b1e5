#include "window/testers/serving_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>
#include <qrencode.h>

#include "support/paint/look.h"
#include "window/testers/results.h"
#include "window/widgets/controls.h"

namespace sw {
namespace {

QPixmap qrCodeOf(const QString& text) {
    constexpr int kMargin = 4;
    constexpr int kPixelsPerDot = 6;
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(qUtf8Printable(text), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) throw std::bad_alloc();
    QImage image(code->width + 2 * kMargin, code->width + 2 * kMargin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int dot = 0; dot < code->width * code->width; ++dot) {
        if ((code->data[dot] & 1) != 0)
            image.setPixelColor(kMargin + dot % code->width, kMargin + dot / code->width, Qt::black);
    }
    return QPixmap::fromImage(image.scaled(image.size() * kPixelsPerDot));
}

int gamesSentBy(const Testers& testers) {
    int games = 0;
    for (const Tester& tester : testers.all()) games += static_cast<int>(tester.games.size());
    return games;
}

}  // namespace

ServingWindow::ServingWindow(QWidget& window, PackContext& pack, ShareScope scope,
                             const QHostAddress& address)
    : QDialog(&window),
      pack_(pack),
      scope_(std::move(scope)),
      state_(plainLabel(tr("Getting the page ready…"))),
      received_(plainLabel(tr("No results yet."), look::kMuted)),
      server_(address, kMostResultBytes, [this](const QByteArray& results) { return receive(results); }) {
    setObjectName(kName);
    setWindowTitle(tr("Live Playtest"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QString url = server_.url().toString();
    auto* code = new QLabel;
    code->setAccessibleName(tr("QR code"));
    code->setAccessibleDescription(url);
    code->setToolTip(url);
    code->setPixmap(qrCodeOf(url));
    state_->setObjectName("state");
    auto* buttons = new QDialogButtonBox;
    connect(buttons->addButton(tr("Copy the Address"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, [url] { QGuiApplication::clipboard()->setText(url); });
    connect(buttons->addButton(tr("Stop"), QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            &QDialog::close);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* part : QList<QWidget*>{code, state_, received_, buttons}) column->addWidget(part);

    retry_.setInterval(300);
    connect(&retry_, &QTimer::timeout, this, [this] {
        if (!QApplication::activeModalWidget() && !QApplication::activePopupWidget() &&
            QApplication::mouseButtons() == Qt::NoButton)
            keepWaiting();
    });
    // The phones have been told that these arrived.
    connect(this, &QDialog::finished, this, &ServingWindow::keepWaiting);
    rebuild_.setSingleShot(true);
    rebuild_.setInterval(250);
    connect(&rebuild_, &QTimer::timeout, this, &ServingWindow::rebuild);
    const auto rebuildSoon = [this] { rebuild_.start(); };
    connect(&pack, &PackContext::levelChanged, this, rebuildSoon);
    connect(&pack, &PackContext::themeChanged, this, rebuildSoon);
    connect(&pack.pack(), &QObject::destroyed, this, [this] { delete this; });
    rebuild();
}

void ServingWindow::rebuild() {
    ShareRequest request = scope_.requestFor(pack_);
    request.isServed = true;
    // An edit should not wait for a long proof.
    request.finder.searchSeconds = 1;
    job_.start(
        [this, request](const Job& job) {
            job.post([this, page = pageOf(request, job.budget(), [] {})] {
                state_->setText(page.levels == 0
                                    ? tr("There is no level that can be played.")
                                    : tr("Scan it to play %1. Your edits reach the phone.%2")
                                          .arg(look::counted(page.levels, look::Unit::Level),
                                               page.omissions.empty()
                                                   ? ""
                                                   : tr(" Left out: %1.").arg(page.omissions.size())));
                state_->setToolTip(look::plainTip(page.omissions.join('\n')));
                if (page.levels > 0) server_.setPage(page);
            });
        },
        [this](const QString& cause) { state_->setText(cause); });
}

QString ServingWindow::receive(const QByteArray& results) {
    constexpr int kMostWaiting = 50;
    if (waiting_.size() == kMostWaiting) return tr("the studio is busy");
    ResultsImport trial = importInto(pack_);
    trial.add("results", results);
    if (!trial.refusals().empty()) {
        received_->setText(tr("Refused %1").arg(trial.refusals().front()));
        // The cause may name a path of this computer.
        return tr("the studio refused them");
    }
    waiting_ << results;
    retry_.start();
    return {};
}

void ServingWindow::keepWaiting() {
    retry_.stop();
    if (waiting_.empty()) return;
    ResultsImport results = importInto(pack_);
    for (const QByteArray& each : std::exchange(waiting_, {})) results.add("results", each);
    const int before = gamesSentBy(pack_.pack().manifest().testers);
    pack_.pack().receive(results.testers());
    // A game comes again and again while it is played.
    games_ += gamesSentBy(pack_.pack().manifest().testers) - before;
    received_->setText(tr("Received %1.").arg(look::counted(games_, look::Unit::Game)));
}

}  // namespace sw

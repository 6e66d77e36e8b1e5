#include <QFileInfo>
#include <QProgressDialog>

#include "support/files/theme_file.h"
#include "window/preview/dialogs.h"
#include "window/preview/frame_export.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {
namespace {

class RecordDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(sw::RecordDialog)

public:
    RecordDialog(QWidget& parent, LevelContext& context, QSize whole, const PreviewOptions& options)
        : FormDialog(parent, tr("Record the Replay"), tr("Record…")), level_(context.level()) {
        // The window's own line may change while the dialog is up, as the solver improves on it.
        shown_.copyLineOf(context.playhead());
        loss_.setFeel(shown_.feel());
        const int step = context.playhead().step();
        take_ = {step < shown_.length() ? step : 0, shown_.length(), options.hasSound, options.isPentatonic};
        // Even, as a video must be.
        for (const int halvings : {1, 2, 3})
            sizes_ << QSize(whole.width() >> halvings, whole.height() >> halvings) * 2;
        sizes_ << QSize(1080, 1080);
        rows_ = new PropertyEditor([this](PropertyList& properties) { describe(properties); });
        addPart(rows_);
    }

    const Playhead& line() const { return wantsLoss_ ? loss_ : shown_; }
    const Take& take() const { return take_; }
    QSize pixels() const { return sizes_[size_]; }

private:
    void describe(PropertyList& properties) {
        if (properties.choice({tr("Line")}, wantsLoss_,
                              {tr("The one that is shown"), tr("A typical loss")})) {
            if (wantsLoss_ && loss_.length() == 0) lookForLoss();
            takeWholeLine();
        }
        setReady(line().length() > 0);
        if (line().length() == 0) return properties.note(wantsLoss_ ? whyNoLoss_ : tr("It has no moves."));
        if (int first = take_.from + 1; properties.count({tr("From move")}, first, 1, line().length()))
            take_.from = first - 1;
        take_.to = std::max(take_.to, take_.from + 1);
        properties.count({tr("To move")}, take_.to, take_.from + 1, line().length());
        QStringList sizes;
        for (const QSize size : sizes_) sizes << QString("%1 × %2").arg(size.width()).arg(size.height());
        sizes.back() = tr("%1, square").arg(sizes.back());
        properties.choice({tr("Size"), tr("The device gives the shape of all but the last")}, size_, sizes);
        properties.flag({tr("Sound")}, take_.hasSound);
        properties.flag({tr("Pointing hand"), tr("A hand taps or drags each move")}, take_.showsHand);
        QStringList cards{tr("None"), tr("Choose an image…")};
        if (take_.endCard) cards << cardName_;
        if (int card = take_.endCard ? 2 : 0;
            properties.choice({tr("End card"), tr("An image that follows the last board")}, card, cards)) {
            if (card == 0) take_.endCard.reset();
            if (card == 1) QTimer::singleShot(0, this, &RecordDialog::askForEndCard);
        }
        properties.note(tr("The video takes %1 seconds.").arg(secondsOf(line(), take_), 0, 'f', 1));
    }

    void takeWholeLine() {
        take_.from = 0;
        take_.to = line().length();
    }

    void lookForLoss() {
        constexpr double kMostSeconds = 10;
        whyNoLoss_ = tr("The player model is playing…");
        search_.start([this, level = level_, pace = Pace{shown_.feel()}](const Job& job) {
            const std::optional<TypicalLoss> loss =
                whyUnsearchable(*level) ? std::nullopt
                                        : typicalLossOf(*level, pace, job.budget().within(kMostSeconds));
            job.post([this, loss] {
                whyNoLoss_ = tr("No lost game was found.");
                if (loss) putOn(loss_, *level_, *loss);
                if (wantsLoss_) takeWholeLine();
                rows_->refresh();
            });
        });
    }

    void askForEndCard() {
        const QString path = askForFile(*this, tr("Choose an end card"), tr("Images (*.png *.jpg *.jpeg)"));
        if (path.isEmpty()) return;
        reportingFailure(*this, tr("The file cannot be used."), [&] {
            take_.endCard = loadImage(path).contents;
            cardName_ = QFileInfo(path).fileName();
        });
        rows_->refresh();
    }

    std::shared_ptr<const Level> level_;
    Playhead shown_;
    Playhead loss_;
    bool wantsLoss_ = false;
    QString whyNoLoss_;
    Take take_;
    QList<QSize> sizes_;
    int size_ = 0;
    QString cardName_;
    PropertyEditor* rows_ = nullptr;
    JobSlot search_{Lane::Interactive};
};

}  // namespace

void askToRecord(QWidget& parent, LevelContext& context, SceneView::Look look,
                 const PreviewOptions& options) {
    RecordDialog dialog(parent, context, look.device.pixels(), options);
    const QString path =
        dialog.exec() == QDialog::Accepted
            ? askWhereToSave(parent, QObject::tr("Record the replay"), "replay",
                             {QObject::tr("MP4 video (*.mp4)"), QObject::tr("WebM video (*.webm)"),
                              QObject::tr("GIF animation (*.gif)")})
            : "";
    if (path.isEmpty()) return;
    look.device.exactPixels = dialog.pixels();
    reportingFailure(parent, QObject::tr("The recording failed."), [&] {
        // In here, so that it is gone before a failure is told.
        QProgressDialog progress(QObject::tr("Recording…"), QObject::tr("Cancel"), 0, 1, &parent);
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(0);
        record(dialog.line(), look, dialog.take(), path, [&](int done, int frames) {
            progress.setMaximum(frames);
            progress.setValue(done);
            return !progress.wasCanceled();
        });
    });
}

}  // namespace sw

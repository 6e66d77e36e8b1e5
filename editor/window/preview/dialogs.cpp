#include "window/preview/dialogs.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressDialog>
#include <QSlider>

#include "window/preview/frame_export.h"
#include "window/widgets/controls.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/property_editor.h"

namespace sw {
std::optional<Device> askForDevice(QWidget& parent, Device device) {
    FormDialog dialog(parent, QObject::tr("Custom Device"), QObject::tr("Apply"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.count({QObject::tr("Width in dp")}, device.screen.rwidth(), Device::kLeastDp,
                         Device::kMostDp);
        properties.count({QObject::tr("Height in dp")}, device.screen.rheight(), Device::kLeastDp,
                         Device::kMostDp);
        properties.number({QObject::tr("Pixels to a dp")}, device.density, {1, Device::kMostDensity, 2});
        QStringList rates;
        for (const int frames : Device::kFrameRates) rates << QString::number(frames);
        if (qsizetype rate = rates.indexOf(QString::number(device.frameRate));
            properties.choice({QObject::tr("Frames a second")}, rate, rates))
            device.frameRate = Device::kFrameRates.at(rate);
        properties.count({QObject::tr("Tile pool")}, device.tilePool, 1, Device::kMostPooled);
        properties.count({QObject::tr("Particle budget")}, device.particles, 0, Device::kMostPooled);
    }));
    return dialog.exec() == QDialog::Accepted ? std::optional(device) : std::nullopt;
}

QWidget* newTimingsDialog(QWidget& parent, LevelContext& context) {
    auto* dialog = new QDialog(&parent, Qt::Tool);
    dialog->setWindowTitle(QObject::tr("Timings"));
    auto* form = new QFormLayout(dialog);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults);
    for (const TimingSetting& setting : kTimingSettings) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(QObject::tr(setting.label));
        slider->setMinimumWidth(180);
        slider->setRange(setting.leastMilliseconds, setting.mostMilliseconds);

        QLabel* figure = plainLabel({}, look::kMuted);
        figure->setMinimumWidth(56);
        auto* row = new QHBoxLayout;
        row->addWidget(slider, 1);
        row->addWidget(figure);
        form->addRow(QObject::tr(setting.label), row);
        const auto show = [&context, slider, figure, setting] {
            const QSignalBlocker quiet(slider);
            slider->setValue(setting.millisecondsIn(context.theme().feel.timings));
            figure->setText(QObject::tr("%1 ms").arg(slider->value()));
        };
        show();
        QObject::connect(&context, &LevelContext::lookChanged, slider, show);
        const auto stroke = std::make_shared<Stroke>();
        QObject::connect(slider, &QSlider::sliderPressed, slider, [stroke] { *stroke = newStroke(); });
        QObject::connect(slider, &QSlider::valueChanged, &context,
                         [&context, slider, stroke, setting](int milliseconds) {
                             context.editTheme(
                                 QObject::tr("Change a timing"),
                                 [&](Theme& theme) { setting.set(theme.feel.timings, milliseconds); },
                                 slider->isSliderDown() ? *stroke : Stroke::None);
                         });
    }
    QObject::connect(buttons, &QDialogButtonBox::clicked, &context, [&context] {
        context.editTheme(QObject::tr("Reset the timings"), [](Theme& theme) { theme.feel.timings = {}; });
    });
    form->addRow(buttons);
    return dialog;
}

void askToExportStill(QWidget& parent, LevelContext& context, const SceneView::Look& look) {
    const QString path =
        askWhereToSave(parent, QObject::tr("Export a still"), "still", {QObject::tr("PNG picture (*.png)")});
    if (!path.isEmpty())
        reportingFailure(parent, QObject::tr("The export failed."),
                         [&] { exportStill(context, look, path); });
}

void askToRecord(QWidget& parent, LevelContext& context, SceneView::Look look,
                 const PreviewOptions& options) {
    const Playhead& playhead = context.playhead();
    int first = playhead.step() < playhead.length() ? playhead.step() + 1 : 1;
    Take take{0, playhead.length(), options.hasSound, options.isPentatonic};
    int halvings = 0;
    // Even, as a video must be.
    const auto sizeAfter = [whole = look.device.pixels()](int times) {
        return QSize(whole.width() >> (times + 1), whole.height() >> (times + 1)) * 2;
    };
    FormDialog dialog(parent, QObject::tr("Record the Replay"), QObject::tr("Record…"));
    dialog.addPart(new PropertyEditor([&](PropertyList& properties) {
        properties.count({QObject::tr("From move")}, first, 1, playhead.length());
        take.to = std::max(take.to, first);
        properties.count({QObject::tr("To move")}, take.to, first, playhead.length());
        QStringList sizes;
        for (const int times : {0, 1, 2})
            sizes << QString("%1 × %2").arg(sizeAfter(times).width()).arg(sizeAfter(times).height());
        properties.choice({QObject::tr("Size"), QObject::tr("The device gives the shape")}, halvings, sizes);
        properties.flag({QObject::tr("Sound")}, take.hasSound);
        properties.note(
            QObject::tr("The moves take %1 seconds.")
                .arg(playhead.secondsAfter(take.to) - playhead.secondsAfter(first - 1), 0, 'f', 1));
    }));
    const QString path =
        dialog.exec() == QDialog::Accepted
            ? askWhereToSave(parent, QObject::tr("Record the replay"), "replay",
                             {QObject::tr("MP4 video (*.mp4)"), QObject::tr("WebM video (*.webm)"),
                              QObject::tr("GIF animation (*.gif)")})
            : "";
    if (path.isEmpty()) return;
    take.from = first - 1;
    look.device.exactPixels = sizeAfter(halvings);
    reportingFailure(parent, QObject::tr("The recording failed."), [&] {
        // In here, so that it is gone before a failure is told.
        QProgressDialog progress(QObject::tr("Recording…"), QObject::tr("Cancel"), 0, 1, &parent);
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(0);
        record(playhead, look, take, path, [&](int done, int frames) {
            progress.setMaximum(frames);
            progress.setValue(done);
            return !progress.wasCanceled();
        });
    });
}

}  // namespace sw

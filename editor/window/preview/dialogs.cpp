#include "window/preview/dialogs.h"

#include <QDialogButtonBox>
#include <QFormLayout>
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

}  // namespace sw

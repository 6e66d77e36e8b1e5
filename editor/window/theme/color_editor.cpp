#include "window/theme/color_editor.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QPainter>
#include <QSlider>

#include "window/widgets/controls.h"

namespace sw {

struct ColorAxis {
    const char* name;
    double Oklch::* value;
    double most;
    int steps;
    int decimals;
};

namespace {

constexpr std::array<ColorAxis, 3> kAxes{
    {{QT_TRANSLATE_NOOP("QObject", "Lightness"), &Oklch::lightness, 1, 500, 3},
     {QT_TRANSLATE_NOOP("QObject", "Chroma"), &Oklch::chroma, 0.34, 340, 3},
     {QT_TRANSLATE_NOOP("QObject", "Hue"), &Oklch::hue, 360, 360, 0}}};

}  // namespace

class ColorEditor::Slider : public QSlider {
public:
    Slider(const ColorAxis& axis, const Oklch& color) : QSlider(Qt::Horizontal), axis_(axis), color_(color) {
        setAccessibleName(QObject::tr(axis.name));
        setRange(0, axis.steps);
        setFixedHeight(38);
    }

    double chosen() const { return axis_.most * value() / maximum(); }

    void follow() {
        const QSignalBlocker quiet(this);
        setValue(qRound(maximum() * color_.*axis_.value / axis_.most));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect track(6, 19, width() - 12, 15);
        const QRectF words(track.left(), 0, track.width(), 16);
        look::drawText(painter, words, QObject::tr(axis_.name), look::kMuted, look::font(11),
                       Qt::AlignVCenter);
        look::drawText(painter, words, QString::number(color_.*axis_.value, 'f', axis_.decimals), look::kText,
                       look::font(11), Qt::AlignVCenter | Qt::AlignRight);
        painter.fillRect(track, look::kCanvas);

        bool wasInside = true;
        for (int x = 0; x < track.width(); ++x) {
            Oklch color = color_;
            color.*axis_.value = axis_.most * (x + 0.5) / track.width();
            const bool isInside = isInGamut(color);
            const QRect column(track.left() + x, track.top(), 1, track.height());
            painter.fillRect(column, look::withAlpha(look::colorOf(gamutMapped(color)), isInside ? 1 : 0.35));
            if (!isInside) painter.fillRect(column, QBrush(look::kCanvas, Qt::BDiagPattern));
            if (std::exchange(wasInside, isInside) != isInside && x > 0)
                painter.fillRect(track.left() + x, track.top() - 2, 1, track.height() + 4, look::kMuted);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? look::kAccent : look::kText, 2));
        painter.setBrush(look::colorOf(gamutMapped(color_)));
        painter.drawRoundedRect(QRectF(track.left() + 1.0 * track.width() * value() / maximum() - 5,
                                       track.top() - 2, 10, track.height() + 4),
                                3, 3);
    }

private:
    const ColorAxis& axis_;
    const Oklch& color_;
};

ColorEditor::ColorEditor() : hex_(new QLineEdit), remark_(plainLabel({}, look::kAccent)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    for (std::size_t index = 0; index < kAxes.size(); ++index) {
        auto* slider = sliders_.at(index) = new Slider(kAxes.at(index), wanted_);
        column->addWidget(slider);
        connect(slider, &QSlider::sliderReleased, this, [this] { stroke_ = Stroke::None; });
        connect(slider, &QSlider::valueChanged, this, [this, slider, index] {
            // A press on the track moves the handle before the drag begins.
            if (stroke_ == Stroke::None && QGuiApplication::mouseButtons()) stroke_ = newStroke();
            wanted_.*kAxes.at(index).value = slider->chosen();
            color_ = gamutMapped(wanted_);
            showWanted();
            emit edited(color_, stroke_);
        });
    }
    hex_->setAccessibleName(tr("Hex"));
    hex_->setFixedWidth(84);
    remark_->setObjectName("gamut remark");
    remark_->setFont(look::font(11));
    remark_->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 4, 0, 0);
    row->setSpacing(8);
    row->addWidget(hex_);
    row->addWidget(remark_, 1);
    column->addLayout(row);
    connect(hex_, &QLineEdit::editingFinished, this, &ColorEditor::takeHex);
    showWanted();
}

void ColorEditor::setColor(Rgb color) {
    if (std::exchange(color_, color) == color) return;
    wanted_ = toOklch(color);
    showWanted();
}

void ColorEditor::takeHex() {
    if (!hex_->isModified()) return;
    QString digits = hex_->text().trimmed().remove('#');
    if (digits.size() == 3) digits = QString(2, digits[0]) + QString(2, digits[1]) + QString(2, digits[2]);
    const std::optional<Rgb> color = parseHex(digits.toStdString());
    if (color) setColor(*color);
    showWanted();
    if (color) return emit edited(*color, Stroke::None);
    remark_->setText(tr("Type six hex digits."));
}

void ColorEditor::showWanted() {
    for (Slider* slider : sliders_) slider->follow();
    hex_->setText(QString::fromStdString(hexOf(color_)));
    remark_->setText(isInGamut(wanted_) ? "" : tr("Outside sRGB: this is the nearest."));
}

}  // namespace sw

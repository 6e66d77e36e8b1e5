#include "canvas/timeline.h"

#include <cmath>

#include <QPainter>

#include "paint/look.h"

namespace sw {
namespace {

constexpr int kValuesPerMove = 200;
/// Half of the handle, as the style sheet has it.
constexpr double kMargin = 6;

}  // namespace

Timeline::Timeline(Playhead& playhead) : QSlider(Qt::Horizontal), playhead_(playhead) {
    setAccessibleName("Playhead");
    setToolTip("The marks are haptic ticks: short for a landing, long for a clear or a win");
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(80, 26);
    setSingleStep(kValuesPerMove / 4);
    setPageStep(kValuesPerMove);
    connect(this, &QSlider::valueChanged, this, [&playhead](int value) {
        const int step = (value + kValuesPerMove - 1) / kValuesPerMove;
        playhead.seek(step, 1 - static_cast<double>(step * kValuesPerMove - value) / kValuesPerMove);
    });
    connect(&playhead, &Playhead::lineChanged, this, qOverload<>(&QWidget::update));
}

void Timeline::follow() {
    const QSignalBlocker quiet(this);
    setRange(0, playhead_.length() * kValuesPerMove);
    setValue(static_cast<int>(std::lround((playhead_.step() - 1 + playhead_.progress()) * kValuesPerMove)));
}

void Timeline::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        for (const bool isStrong : {false, true}) {
            for (const Playhead::Tick tick : playhead_.ticks()) {
                if (tick.isStrong != isStrong) continue;
                const int x = qRound(kMargin + (width() - 2 * kMargin) * tick.place / playhead_.length());
                painter.fillRect(x, height() / 2 + 4, 1, isStrong ? 8 : 4,
                                 isStrong ? look::kAccent : look::kUndecided);
            }
        }
    }
    QSlider::paintEvent(event);
}

}  // namespace sw

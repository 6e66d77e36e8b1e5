#include "window/design/canvas/timeline.h"

#include <cmath>

#include <QPainter>

#include "support/paint/look.h"

namespace sw {
namespace {

constexpr int kValuesPerMove = 200;
/// Half of the handle, as the style sheet has it.
constexpr double kMargin = 6;

}  // namespace

Timeline::Timeline(Playhead& playhead) : QSlider(Qt::Horizontal), playhead_(playhead) {
    setAccessibleName(tr("Playhead"));
    setToolTip(
        tr("The marks are haptic ticks: short for a landing, long for a clear or a win.\nAbove them are "
           "boosters "
           "in white, a tester's pauses, and in orange the move that lost the game."));
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(80, 26);
    setSingleStep(kValuesPerMove / 4);
    setPageStep(kValuesPerMove);
    connect(this, &QSlider::valueChanged, this, [&playhead](int value) {
        const int step = (value + kValuesPerMove - 1) / kValuesPerMove;
        playhead.seek(step, 1 - static_cast<double>(step * kValuesPerMove - value) / kValuesPerMove);
    });
}

void Timeline::follow() {
    const QSignalBlocker quiet(this);
    update();
    setRange(0, playhead_.length() * kValuesPerMove);
    setValue(static_cast<int>(std::lround((playhead_.step() - 1 + playhead_.progress()) * kValuesPerMove)));
}

void Timeline::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        const double pitch = (width() - 2 * kMargin) / std::max(1, playhead_.length());
        for (int move = 0; const double pause : playhead_.pauses()) {
            const double rise = std::min(11.0, 1 + 3 * std::sqrt(pause));
            painter.fillRect(QRectF(kMargin + pitch * move++, height() / 2.0 - 2 - rise,
                                    std::clamp(pitch - 1, 1.0, 5.0), rise),
                             look::kOptimal);
        }
        for (int step = 0; step < playhead_.length(); ++step) {
            if (std::holds_alternative<Boost>(playhead_.steps()[step]))
                painter.fillRect(QRectF(kMargin + pitch * step, 1, std::max(3.0, pitch), 4), look::kText);
        }
        if (const std::optional<int> lost = playhead_.losingMove())
            painter.fillRect(QRectF(kMargin + pitch * (*lost - 1), 0, std::max(3.0, pitch), height()),
                             look::withAlpha(look::kFatal, 0.7));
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

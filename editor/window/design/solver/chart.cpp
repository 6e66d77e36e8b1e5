#include "window/design/solver/chart.h"

#include "support/paint/look.h"

namespace sw {

Chart::Chart(LevelContext& context, const QString& title) : context_(context) {
    setAccessibleName(title);
    setMinimumSize(120, 128);
    connect(&context, &LevelContext::levelChanged, this, &Chart::refresh);
    connect(&context, &LevelContext::modeChanged, this, &Chart::refresh);
    connect(&context.playhead(), &Playhead::stepped, this, &Chart::refresh);
    connect(&context.playhead(), &Playhead::lineChanged, this, &Chart::refresh);
}

void Chart::draw(Frame& frame) {
    constexpr double kTitleHeight = 21;
    look::drawText(frame.painter, QRectF(0, 0, width(), kTitleHeight - 3), accessibleName(), look::kText,
                   look::font(12, QFont::Medium), Qt::AlignVCenter);
    if (context_.level()) drawBody(frame, QRectF(rect()).adjusted(0, kTitleHeight, 0, 0));
}

void Chart::drawLabel(Frame& frame, const QRectF& box, const QString& text, int alignment) {
    look::drawText(frame.painter, box, text, look::kMuted, look::font(10), alignment);
}

void Chart::drawNotice(Frame& frame, const QRectF& area, const QString& text) {
    look::drawText(frame.painter, area, text, look::kMuted, look::font(12),
                   Qt::AlignCenter | Qt::TextWordWrap);
}

}  // namespace sw

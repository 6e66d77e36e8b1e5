#include "paint/curve_picture.h"

#include <cmath>

#include <QPainter>

namespace sw {

namespace {

struct Inks {
    QColor grid;
    QColor label;
    QColor target;
    /// By mark.
    std::array<QColor, 3> bars;
};

constexpr Inks kScreenInks{look::kRaised,
                           look::kMuted,
                           look::kAccent,
                           {QColor(0x3f, 0x83, 0xb0), look::kFatal, QColor(0x5f, 0xd3, 0xa5)}};
constexpr Inks kPaperInks{{0xdd, 0xe0, 0xe6},
                          {0x55, 0x5c, 0x6e},
                          {0x1e, 0x21, 0x29},
                          {QColor(0x7d, 0xb9, 0xe0), look::kFatal, QColor(0x00, 0x9e, 0x73)}};

void drawAxes(QPainter& painter, const CurveLayout& layout, int levels, const Inks& inks) {
    const QRectF& plot = layout.plot();
    for (int score = 0; score <= 100; score += 25) {
        const double y = layout.pointOf(0, score).y();
        painter.fillRect(QRectF(plot.left(), y - 0.5, plot.width(), 1), inks.grid);
        look::drawText(painter, QRectF(plot.left() - 30, y - 8, 25, 16), QString::number(score), inks.label,
                       look::font(10), Qt::AlignRight | Qt::AlignVCenter);
    }
    int step = 1;
    for (int turn = 0; step * layout.columnOf(0).width() < 34 && step < levels; ++turn)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    for (int number = step; number <= levels; number += step)
        look::drawText(painter, QRectF(layout.pointOf(number - 1, 0) + QPointF(-25, 5), QSizeF(50, 14)),
                       QString::number(number), inks.label, look::font(10));
}

void drawLegend(QPainter& painter, const QRectF& plot, const CurvePicture& picture, const Inks& inks) {
    using Bar = CurvePicture::Bar;
    const auto has = [&](CurvePicture::Mark mark) {
        return std::ranges::count(picture.bars, mark, &Bar::mark) > 0;
    };
    double x = plot.left();
    const auto entry = [&](bool isShown, const QString& text, const QColor& color, QSizeF swatch,
                           double radius = 0) {
        if (!isShown) return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(QPointF(x, plot.top() - 13 - swatch.height() / 2), swatch), radius,
                                radius);
        const double width = QFontMetricsF(look::font(11)).horizontalAdvance(text);
        look::drawText(painter, QRectF(x + swatch.width() + 5, plot.top() - 21, width + 12, 16), text,
                       inks.label, look::font(11), Qt::AlignVCenter);
        x += swatch.width() + width + 22;
    };
    entry(true, "Difficulty, as bots find it", inks.bars[0], {9, 9});
    entry(has(CurvePicture::Mark::Flagged), "Flagged", inks.bars[1], {9, 9});
    entry(has(CurvePicture::Mark::New), "New or moved", inks.bars[2], {9, 9});
    entry(!picture.targets.empty(), "Target", inks.target, {14, 2});
    entry(std::ranges::any_of(picture.bars, &Bar::isPinned), "Pinned", inks.label, {12, 3});
    entry(std::ranges::any_of(picture.bars, [](const Bar& bar) { return bar.playersLose.has_value(); }),
          "Players' attempts that fail, in percent", inks.label, {6, 6}, 3);
}

}  // namespace

std::pair<int, int> CurveLayout::at(QPointF point) const {
    return {std::clamp(static_cast<int>((point.x() - plot_.left()) / pitch()), 0, levels_ - 1),
            std::clamp(qRound(100 * (plot_.bottom() - point.y()) / plot_.height()), 0, 100)};
}

void drawCurve(QPainter& painter, const CurveLayout& layout, const CurvePicture& picture, bool isOnPaper) {
    const Inks& inks = isOnPaper ? kPaperInks : kScreenInks;
    const auto levels = static_cast<int>(picture.bars.size());
    drawAxes(painter, layout, levels, inks);
    drawLegend(painter, layout.plot(), picture, inks);
    const double pitch = layout.columnOf(0).width();
    const double width = pitch < 3 ? pitch : std::min(pitch * 0.72, 26.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks.label);
    for (int level = 0; level < levels; ++level) {
        const CurvePicture::Bar& bar = picture.bars[level];
        const QPointF foot = layout.pointOf(level, 0);
        if (bar.score || bar.mark == CurvePicture::Mark::Flagged) {
            const double height = std::max(3.0, foot.y() - layout.pointOf(level, bar.score.value_or(0)).y());
            painter.fillRect(QRectF(foot.x() - width / 2, foot.y() - height, width, height),
                             inks.bars.at(static_cast<std::size_t>(bar.mark)));
        }
        if (bar.isPinned) painter.fillRect(QRectF(foot.x() - pitch / 2, foot.y() + 2, pitch, 3), inks.label);
        const double dot = std::clamp(pitch / 3, 1.0, 3.0);
        if (bar.playersLose) painter.drawEllipse(layout.pointOf(level, 100 * *bar.playersLose), dot, dot);
    }
    painter.setPen(QPen(inks.target, 2, Qt::SolidLine, Qt::RoundCap));
    // Line by line: stroking one path of thousands of sharp turns is slow.
    for (int level = 1; level < std::ssize(picture.targets); ++level)
        painter.drawLine(layout.pointOf(level - 1, picture.targets[level - 1]),
                         layout.pointOf(level, picture.targets[level]));
}

}  // namespace sw

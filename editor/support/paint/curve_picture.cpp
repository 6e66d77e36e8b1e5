#include "support/paint/curve_picture.h"

#include <cmath>
#include <span>

#include <QPainter>

namespace sw {

namespace {

struct Inks {
    QColor grid;
    QColor label;
    QColor target;
    QColor mark;
    /// By mark.
    std::array<QColor, 3> bars;
};

constexpr Inks kScreenInks{look::kRaised,
                           look::kMuted,
                           look::kAccent,
                           look::kText,
                           {QColor(0x3f, 0x83, 0xb0), look::kFatal, QColor(0x5f, 0xd3, 0xa5)}};
constexpr Inks kPaperInks{{0xdd, 0xe0, 0xe6},
                          {0x55, 0x5c, 0x6e},
                          {0xb8, 0x78, 0x00},
                          {0x1e, 0x21, 0x29},
                          {QColor(0x7d, 0xb9, 0xe0), look::kFatal, QColor(0x00, 0x9e, 0x73)}};

constexpr double kDifficultyShare = 0.72;

void drawAxes(QPainter& painter, const CurveLayout& layout, const CurvePicture& picture, const Inks& inks,
              QString (*labelOf)(int)) {
    const QRectF& plot = layout.plot();
    for (int percent = 0; percent <= 100; percent += 25) {
        const double y = layout.pointOf(0, percent).y();
        painter.fillRect(QRectF(plot.left(), y - 0.5, plot.width(), 1), inks.grid);
        look::drawText(painter, QRectF(plot.left() - 36, y - 8, 31, 16), labelOf(percent), inks.label,
                       look::font(10), Qt::AlignRight | Qt::AlignVCenter);
    }
    const auto levels = static_cast<int>(picture.bars.size());
    int step = 1;
    for (int turn = 0; step * layout.columnOf(0).width() < 34 && step < levels; ++turn)
        step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
    for (int level = 0; level < levels; ++level) {
        if (const int number = picture.firstNumber + level; number % step == 0)
            look::drawText(painter, QRectF(layout.pointOf(level, 0) + QPointF(-25, 5), QSizeF(50, 14)),
                           QString::number(number), inks.label, look::font(10));
    }
}

/// Above a plot. What does not fit is left out.
class Legend {
public:
    Legend(QPainter& painter, const QRectF& plot, const Inks& inks)
        : painter_(painter), plot_(plot), inks_(inks) {}

    void add(bool isShown, const QString& text, const QColor& color, QSizeF swatch, double radius = 0) {
        const double width = QFontMetricsF(look::font(11)).horizontalAdvance(text);
        if (!isShown || plot_.width() < swatch.width() + width) return;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawRoundedRect(
            QRectF(QPointF(plot_.left(), plot_.top() - 13 - swatch.height() / 2), swatch), radius, radius);
        look::drawText(painter_, QRectF(plot_.left() + swatch.width() + 5, plot_.top() - 21, width + 12, 16),
                       text, inks_.label, look::font(11), Qt::AlignVCenter);
        plot_.adjust(swatch.width() + width + 19, 0, 0, 0);
    }

private:
    QPainter& painter_;
    QRectF plot_;
    const Inks& inks_;
};

/// Line by line: stroking one path of thousands of sharp turns is slow.
void drawLine(QPainter& painter, const CurveLayout& layout, std::span<const double> values, double scale,
              const QColor& color) {
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
    for (int level = 1; level < std::ssize(values); ++level)
        painter.drawLine(layout.pointOf(level - 1, scale * values[level - 1]),
                         layout.pointOf(level, scale * values[level]));
}

void drawBars(QPainter& painter, const CurveLayout& layout, const CurvePicture& picture, const Inks& inks) {
    const double pitch = layout.columnOf(0).width();
    const double width = pitch < 3 ? pitch : std::min(pitch * 0.72, 26.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(inks.mark);
    for (int level = 0; level < std::ssize(picture.bars); ++level) {
        const CurvePicture::Bar& bar = picture.bars[level];
        const QPointF foot = layout.pointOf(level, 0);
        if (bar.difficulty || bar.mark == CurvePicture::Mark::Flagged) {
            const double height =
                std::max(3.0, foot.y() - layout.pointOf(level, bar.difficulty.value_or(0)).y());
            painter.fillRect(QRectF(foot.x() - width / 2, foot.y() - height, width, height),
                             inks.bars.at(static_cast<std::size_t>(bar.mark)));
        }
        if (bar.isPinned) painter.fillRect(QRectF(foot.x() - pitch / 2, foot.y() + 2, pitch, 3), inks.label);
        const double dot = std::clamp(pitch / 3, 1.0, 3.0);
        if (bar.playersLose) painter.drawEllipse(layout.pointOf(level, 100 * *bar.playersLose), dot, dot);
        if (bar.forecast && pitch >= 3)
            painter.fillRect(QRectF(layout.pointOf(level, 100 - 100 * bar.forecast->low) - QPointF(0.5, 0),
                                    layout.pointOf(level, 100 - 100 * bar.forecast->high) + QPointF(0.5, 0)),
                             inks.label);
    }
}

void drawDifficulty(QPainter& painter, const CurveLayout& layout, const CurvePicture& picture,
                    const Inks& inks) {
    using Bar = CurvePicture::Bar;
    drawAxes(painter, layout, picture, inks, [](int lost) { return QString::number(100 - lost) + "%"; });
    const auto has = [&](CurvePicture::Mark mark) {
        return std::ranges::count(picture.bars, mark, &Bar::mark) > 0;
    };
    const auto any = [&](auto Bar::* part) {
        return std::ranges::any_of(picture.bars,
                                   [&](const Bar& bar) { return static_cast<bool>(bar.*part); });
    };
    Legend legend(painter, layout.plot(), inks);
    legend.add(true,
               picture.hasMeasuredBars ? QObject::tr("Win rate, measured or else predicted; taller is harder")
                                       : QObject::tr("Predicted win rate; taller is harder"),
               inks.bars[0], {9, 9});
    legend.add(!picture.targets.empty(), QObject::tr("Target"), inks.target, {14, 2});
    legend.add(any(&Bar::playersLose), QObject::tr("Your players"), inks.mark, {6, 6}, 3);
    legend.add(has(CurvePicture::Mark::Flagged), QObject::tr("Flagged"), inks.bars[1], {9, 9});
    legend.add(has(CurvePicture::Mark::New), QObject::tr("New or changed"), inks.bars[2], {9, 9});
    legend.add(any(&Bar::forecast), QObject::tr("90% interval"), inks.label, {1, 11});
    legend.add(any(&Bar::isPinned), QObject::tr("Pinned"), inks.label, {12, 3});
    drawBars(painter, layout, picture, inks);
    drawLine(painter, layout, picture.targets, 1, inks.target);
}

/// Dots, which are joined where reach falls: after a reorder, a line through all would only zigzag.
void drawMeasured(QPainter& painter, const CurveLayout& layout, const CurvePicture::Funnel& funnel,
                  const QColor& color) {
    const double dot = std::clamp(layout.columnOf(0).width() / 3, 1.0, 2.5);
    painter.setBrush(color);
    for (int level = 0; level < std::ssize(funnel.reach); ++level) {
        if (!funnel.reach[level]) continue;
        const QPointF point = layout.pointOf(level, 100 * *funnel.reach[level]);
        painter.setPen(QPen(color, 1));
        if (level > 0 && funnel.reach[level - 1] >= funnel.reach[level])
            painter.drawLine(layout.pointOf(level - 1, 100 * *funnel.reach[level - 1]), point);
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(point, dot, dot);
    }
}

void drawRetention(QPainter& painter, const CurveLayout& layout, const CurvePicture& picture,
                   const Inks& inks) {
    drawAxes(painter, layout, picture, inks, [](int percent) { return QString::number(percent) + "%"; });
    Legend legend(painter, layout.plot(), inks);
    legend.add(true,
               !picture.measured.empty() ? QObject::tr("Forecast")
               : picture.isCalibrated    ? QObject::tr("Still playing")
                                         : QObject::tr("Still playing, uncalibrated"),
               inks.bars[2], {14, 2});
    legend.add(!picture.reachBefore.empty(), QObject::tr("Before"), inks.label, {14, 2});
    const auto upToTheLast = [&](const std::vector<double>& reach) {
        return std::span(reach).first(std::min(reach.size(), picture.bars.size()));
    };
    drawLine(painter, layout, upToTheLast(picture.reachBefore), 100, inks.label);
    drawLine(painter, layout, upToTheLast(picture.reach), 100, inks.bars[2]);
    const std::array colors{inks.mark, inks.target, inks.bars[0], inks.bars[1]};
    for (std::size_t index = 0; const CurvePicture::Funnel& funnel : picture.measured) {
        const QColor& color = colors.at(index++ % colors.size());
        legend.add(true, funnel.name, color, {6, 6}, 3);
        drawMeasured(painter, layout, funnel, color);
    }
}

}  // namespace

std::pair<int, int> CurveLayout::at(QPointF point) const {
    return {std::clamp(static_cast<int>((point.x() - plot_.left()) / pitch()), 0, levels_ - 1),
            std::clamp(qRound(100 * (plot_.bottom() - point.y()) / plot_.height()), 0, 100)};
}

CurveLayout difficultyLayoutIn(const QRectF& area, int levels) {
    return {area.adjusted(0, 0, -area.width() * (1 - kDifficultyShare), 0), levels};
}

CurveLayout retentionLayoutIn(const QRectF& area, int levels) {
    return {area.adjusted(area.width() * kDifficultyShare + 6, 0, 0, 0), levels};
}

void drawCurves(QPainter& painter, const QRectF& area, const CurvePicture& picture, bool isOnPaper) {
    const Inks& inks = isOnPaper ? kPaperInks : kScreenInks;
    const auto levels = static_cast<int>(picture.bars.size());
    drawDifficulty(painter, difficultyLayoutIn(area, levels), picture, inks);
    drawRetention(painter, retentionLayoutIn(area, levels), picture, inks);
}

}  // namespace sw

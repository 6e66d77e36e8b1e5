#pragma once

#include <optional>
#include <vector>

#include <QRectF>

#include "paint/look.h"

namespace sw {

/// A pack's difficulty, level by level.
struct CurvePicture {
    enum class Mark { Plain, Flagged, New };
    struct Bar {
        std::optional<double> score;
        Mark mark = Mark::Plain;
        bool isPinned = false;
        /// The share of real attempts that fail.
        std::optional<double> playersLose;
    };
    std::vector<Bar> bars;
    /// Empty, or one for each bar.
    std::vector<double> targets;
};

class CurveLayout {
public:
    /// `area` also holds the axes' labels.
    CurveLayout(const QRectF& area, int levels)
        : plot_(area.adjusted(30, 22, -8, -20)), levels_(std::max(1, levels)) {}

    const QRectF& plot() const { return plot_; }
    QRectF columnOf(int level) const {
        return {plot_.left() + pitch() * level, plot_.top(), pitch(), plot_.height()};
    }
    QPointF pointOf(int level, double score) const {
        return {columnOf(level).center().x(), plot_.bottom() - plot_.height() * score / 100};
    }
    /// The nearest level, and the score at that height.
    std::pair<int, int> at(QPointF point) const;

private:
    double pitch() const { return plot_.width() / levels_; }

    QRectF plot_;
    int levels_;
};

void drawCurve(QPainter& painter, const CurveLayout& layout, const CurvePicture& picture,
               bool isOnPaper = false);

}  // namespace sw

#pragma once

#include <optional>
#include <vector>

#include <QRectF>

#include "search/tally.h"
#include "support/paint/look.h"

namespace sw {

/// A pack's difficulty, level by level.
struct CurvePicture {
    enum class Mark { Plain, Flagged, New };
    struct Bar {
        /// The percent of attempts that are lost.
        std::optional<double> difficulty;
        Mark mark = Mark::Plain;
        bool isPinned = false;
        /// The share of real attempts that fail.
        std::optional<double> playersLose;
        /// Where their win rate is expected.
        std::optional<Interval> forecast;
    };
    /// The share of the starters who were seen at each level.
    struct Funnel {
        QString name;
        std::vector<std::optional<double>> reach;
    };
    std::vector<Bar> bars;
    /// Whether a bar is the measured figure, where there is one.
    bool hasMeasuredBars = false;
    /// Empty, or one for each bar.
    std::vector<double> targets;
    bool isCalibrated = false;
    int firstNumber = 1;
    /// The share of all starters who get to each level and past the last: as drawn, and before a change.
    std::vector<double> reach;
    std::vector<double> reachBefore;
    /// Of all players, or of each arm of an A/B test.
    std::vector<Funnel> measured;
};

class CurveLayout {
public:
    /// `area` also holds the axes' labels.
    CurveLayout(const QRectF& area, int levels)
        : plot_(area.adjusted(36, 22, -8, -20)), levels_(std::max(1, levels)) {}

    const QRectF& plot() const { return plot_; }
    QRectF columnOf(int level) const {
        return {plot_.left() + pitch() * level, plot_.top(), pitch(), plot_.height()};
    }
    QPointF pointOf(int level, double percent) const {
        return {columnOf(level).center().x(), plot_.bottom() - plot_.height() * percent / 100};
    }
    /// The nearest level, and the percent at that height.
    std::pair<int, int> at(QPointF point) const;

private:
    double pitch() const { return plot_.width() / levels_; }

    QRectF plot_;
    int levels_;
};

/// The difficulty stands on the left of the area, and the retention on its right.
CurveLayout difficultyLayoutIn(const QRectF& area, int levels);
CurveLayout retentionLayoutIn(const QRectF& area, int levels);

void drawCurves(QPainter& painter, const QRectF& area, const CurvePicture& picture, bool isOnPaper = false);

}  // namespace sw

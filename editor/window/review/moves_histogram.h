#pragma once

#include "window/review/review_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// The lengths of the model's wins on the current level, with the two thresholds as handles.
class MovesHistogram : public DrawnWidget {
    Q_OBJECT

public:
    explicit MovesHistogram(ReviewContext& context);

    /// Where a threshold of so many moves stands.
    double xOf(int moves) const;

protected:
    void arrange() override;
    void draw(Frame& frame) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Nothing unless the current level has thresholds and has been played.
    std::optional<Histogram> wins() const;
    StarThresholds stars() const { return dragged_.value_or(*context_.currentRow()->starsInTheGame()); }
    QRectF plot() const { return QRectF(rect()).adjusted(10, 24, -10, -58); }
    void drawHandles(Frame& frame) const;
    void drawShares(Frame& frame) const;

    ReviewContext& context_;
    /// The range shown. The last bar also holds all longer wins.
    int least_ = 0;
    int most_ = 1;
    /// From a press until the review has caught up with the drop.
    std::optional<StarThresholds> dragged_;
    int StarThresholds::* held_ = nullptr;
    /// How far from its line the handle was taken.
    double grip_ = 0;
};

}  // namespace sw

#pragma once

#include "support/paint/curve_picture.h"
#include "window/review/review_context.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// A chapter's difficulty against its target, and its retention. A click chooses a level; while drawing, a
/// drag shapes the target.
class CurveChart : public DrawnWidget {
    Q_OBJECT

public:
    explicit CurveChart(ReviewContext& context);

    CurveLayout curveLayout() const;
    void setDrawing(bool isDrawing);

protected:
    void draw(Frame& frame) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    int levels() const { return static_cast<int>(context_.chapter().levels.size()); }

    ReviewContext& context_;
    bool isDrawing_ = false;
    /// During a stroke.
    std::optional<TargetCurve> sketch_;
    std::pair<int, int> pen_;
};

}  // namespace sw

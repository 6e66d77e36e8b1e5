#pragma once

#include <QCoreApplication>

#include "window/design/canvas/surface.h"

namespace sw {

/// Beside a hex board: the goal, the tray, the queued stacks that are still to come, and the spawn tiers.
class DealColumn {
    Q_DECLARE_TR_FUNCTIONS(sw::DealColumn)

public:
    static constexpr double kStackRadius = 22;

    explicit DealColumn(LevelContext& context) : context_(context) {}

    /// Takes the right of the area, and returns the rest.
    QRectF arrange(const QRectF& area);
    void draw(Frame& frame) const;
    void scroll(QPointF point, int rows) { (point.y() < tiersTop_ ? firstRow_ : firstTier_) += rows; }
    void scrollTo(const Part& part);

    std::optional<int> traySlotAt(QPointF point) const;
    /// At the start of the line these include the queued stacks that lie in the tray, and a place each for
    /// a new stack and a new tier.
    const std::vector<PartBox>& stops() const { return stops_; }

private:
    const hex::Level& level() const { return *context_.levelAs<hex::Level>(); }
    const hex::Board& board() const { return *context_.playhead().board()->as<hex::Board>(); }
    int tierCount() const { return level().spawn ? static_cast<int>(level().spawn->tiers.size()) : 0; }
    QRectF boxOf(int place, double top) const;
    void arrangeQueue();
    void drawGoal(Frame& frame) const;
    void drawTray(Frame& frame) const;
    void drawQueued(Frame& frame, int index, const QRectF& box) const;
    void drawTier(Frame& frame, int index, const QRectF& box) const;

    LevelContext& context_;
    QRectF area_;
    double trayTop_ = 0;
    double queueTop_ = 0;
    double tiersTop_ = 0;
    int firstRow_ = 0;
    int rowsInView_ = 1;
    int firstTier_ = 0;
    std::vector<PartBox> stops_;
};

}  // namespace sw

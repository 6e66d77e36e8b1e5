#pragma once

#include "document/hex_edits.h"
#include "playback/workbench.h"
#include "widgets/drawn_widget.h"

namespace sw {

/// Beside a hex board: the goal, the tray, and the queued stacks that are still to come.
class DealColumn {
public:
    static constexpr double kStackRadius = 22;

    explicit DealColumn(Workbench& bench) : bench_(bench) {}

    /// Takes the right of the area, and returns the rest.
    QRectF arrange(const QRectF& area);
    void draw(Frame& frame) const;
    void scroll(int rows) { firstRow_ += rows; }

    std::optional<int> traySlotAt(QPointF point) const;
    /// At the start of the line: the queued stack there, be it in the tray or still to come.
    std::optional<hex::Queued> queuedAt(QPointF point) const;
    /// Nothing for one that is scrolled out of view.
    std::optional<QPointF> centerOf(hex::Queued stack) const;

private:
    const hex::Board& board() const { return *bench_.playhead().board()->asHex(); }
    QRectF boxOf(int place, double top) const;
    void drawGoal(Frame& frame) const;
    void drawTray(Frame& frame) const;
    void drawQueue(Frame& frame) const;

    Workbench& bench_;
    QRectF area_;
    double trayTop_ = 0;
    double queueTop_ = 0;
    int firstRow_ = 0;
    std::vector<std::pair<hex::Queued, QRectF>> queuedBoxes_;
};

}  // namespace sw

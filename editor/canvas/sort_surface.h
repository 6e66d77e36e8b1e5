#pragma once

#include "analysis/drop_forecast.h"
#include "canvas/surface.h"
#include "paint/sort_picture.h"

namespace sw {

class SortSurface : public Surface {
    Q_OBJECT

public:
    explicit SortSurface(Workbench& bench);

    void arrange(const QRectF& area) override;
    void draw(Frame& frame) override;
    bool pickUp(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void hold(const Pigment& pigment, QPointF point) override;
    void carryTo(QPointF point) override { forecast_.movePointer(point); }
    bool drop(QPointF point) override;
    void letGo() override;
    void fillMenu(QMenu& menu, QPointF point) override;

    /// Has one container more than the level while one can be added.
    const SortLayout& layout() const { return layout_; }

    /// An item of the level, or a new one.
    struct Hand {
        std::optional<sort::Spot> from;
        std::optional<Pigment> pigment;
    };

private:
    const sort::Level& level() const { return *bench().sortLevel(); }
    int containerCount() const { return static_cast<int>(piles_.size()); }
    std::optional<sort::Spot> itemAt(QPointF point) const;
    std::optional<sort::Spot> landingAt(QPointF point) const;
    int highestLandingIn(int container) const;
    void startForecast(QPointF pointer);
    void tryMove(sort::Move move);

    void drawFooter(Frame& frame, int container);
    void drawSpare(Frame& frame);
    void drawForecast(Frame& frame);
    void drawHand(Frame& frame);

    std::vector<sort::Pile> piles_;
    SortLayout layout_;
    std::optional<Hand> hand_;
    /// In the forecast's order; nothing stands for a drop off the board.
    std::vector<std::optional<sort::Spot>> landings_;
    DropForecast forecast_;
};

}  // namespace sw

#pragma once

#include "context/level_context.h"
#include "jobs/drop_forecast.h"
#include "paint/sort/picture.h"
#include "widgets/drawn_widget.h"

namespace sw {

/// An item in the hand, and while editing what each place to drop it would do to the optimum.
class ItemDrag : public QObject {
    Q_OBJECT

public:
    /// An item of the level, or a new one.
    struct Hand {
        std::optional<sort::Spot> from;
        std::optional<ThemeColor> color;
        /// Trades places with an item even where there is room to insert it.
        bool swaps = false;
    };

    ItemDrag(LevelContext& context, const SortLayout& layout, Hand hand, QPointF pointer);

    void carryTo(QPointF point) { forecast_.movePointer(point); }
    void draw(Frame& frame) const;
    void drop(QPointF point) const;

signals:
    void changed();

private:
    const sort::Level& level() const { return *context_.levelAs<sort::Level>(); }
    int highestLandingIn(int container) const;
    std::optional<sort::Spot> landingAt(QPointF point) const;
    void drawForecast(Frame& frame) const;

    LevelContext& context_;
    const SortLayout& layout_;
    Hand hand_;
    /// In the forecast's order; nothing stands for a drop off the board.
    std::vector<std::optional<sort::Spot>> landings_;
    DropForecast forecast_;
};

}  // namespace sw

#pragma once

#include <QCoreApplication>

#include "games/sort/paint/picture.h"
#include "window/context/level_context.h"
#include "window/design/canvas/drop_chips.h"
#include "window/widgets/drawn_widget.h"

namespace sw {

/// An item in the hand.
class ItemDrag {
    Q_DECLARE_TR_FUNCTIONS(sw::ItemDrag)

public:
    /// An item of the level, or a new one.
    struct Hand {
        std::optional<sort::Spot> from;
        std::optional<ThemeColor> color;
        /// Trades places with an item even where there is room to insert it.
        bool swaps = false;
    };

    ItemDrag(LevelContext& context, const SortLayout& layout, DropChips& chips, Hand hand, QPointF pointer);

    void draw(Frame& frame) const;
    void drop(QPointF point) const;

private:
    const sort::Level& level() const { return *context_.levelAs<sort::Level>(); }
    int highestLandingIn(int container) const;
    std::optional<sort::Spot> landingAt(QPointF point) const;

    LevelContext& context_;
    const SortLayout& layout_;
    DropChips& chips_;
    Hand hand_;
};

}  // namespace sw

#pragma once

#include "games/sort/author/container_edits.h"
#include "games/sort/window/color_tally.h"
#include "games/sort/window/item_drag.h"
#include "window/design/canvas/surface.h"

namespace sw {

class SortSurface : public Surface {
    Q_OBJECT

public:
    explicit SortSurface(LevelContext& context) : Surface(context), tally_(context) {}

    void arrange(const QRectF& area, const Viewport& view, bool holdsStill) override;
    void draw(Frame& frame) override;
    std::optional<Part> partAt(QPointF point) const override;
    std::vector<PartBox> stops() const override;
    /// A container whose number it takes in stands for its items.
    Parts partsWithin(const QRectF& band) const override;
    std::optional<Part> partOfPlace(int place) const override {
        return place < containerCount() ? std::optional<Part>(sort::ContainerAt{place}) : std::nullopt;
    }
    QPainterPath outlineOf(const Part& part) const override;
    QRectF chipBoxOf(const Part& part) const override;
    bool solvesDrops() const override { return true; }
    Parts targetsOf(Tool tool) const override;
    bool pickUp(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void hold(const ThemeColor& color, QPointF point) override { takeItem({std::nullopt, color}, point); }

    void drop(QPointF point) override;
    void letGo() override;

private:
    int containerCount() const { return static_cast<int>(piles_.size()); }
    QRectF footerOf(int container) const;
    void takeItem(ItemDrag::Hand hand, QPointF point);
    sort::DropPlace dropPlaceAt(QPointF point) const;
    void dropContainers(const std::vector<int>& carried, sort::DropPlace drop);

    void drawFooter(Frame& frame, int container, const Marks& marks);
    void drawSpare(Frame& frame);
    void drawDropPlace(Frame& frame) const;

    ColorTally tally_;
    std::vector<sort::Pile> piles_;
    /// Has one container more than the level while one can be added.
    SortLayout layout_;
    std::unique_ptr<ItemDrag> item_;
    /// The containers in the hand.
    std::vector<int> carried_;
};

}  // namespace sw

#pragma once

#include <optional>
#include <vector>

#include <QPainterPath>
#include <QRectF>

#include "games/sort/rules/board.h"
#include "support/paint/pieces.h"

namespace sw {

/// The containers as the file has them, before anything flies away or unlocks.
std::vector<sort::Pile> authoredPiles(const sort::Level& level);

/// Containers in the rows that a phone shows, as large as an area allows.
class SortLayout {
public:
    SortLayout() = default;
    /// `above` and `below` are kept free at each row for labels.
    SortLayout(const std::vector<sort::Pile>& piles, const QRectF& area, double above, double below,
               const Viewport& view = {}, bool endsInSpare = false);

    int size() const { return static_cast<int>(tubes_.size()); }
    /// How many stand in each.
    const std::vector<int>& rows() const { return rows_; }
    /// The height of one place.
    double unit() const { return unit_; }
    double pitch() const;
    double ballRadius() const { return unit_ * 0.455; }
    const QRectF& tube(int container) const { return tubes_[container]; }
    QPointF centerOf(int container, int place) const;
    /// The container whose column holds the point, with a little room above and below.
    std::optional<int> containerAt(QPointF point) const;
    /// May lie outside the container.
    int placeAt(int container, QPointF point) const;

private:
    std::vector<int> rows_;
    std::vector<QRectF> tubes_;
    double unit_ = 0;
};

QPainterPath glassOf(const QRectF& tube);
void drawContainer(QPainter& painter, const SortLayout& layout, int container, const sort::Pile& pile,
                   const Marks& marks, const ThemeColors& colors, Skin skin, bool isForPlayer = false);

void drawBoard(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme,
               bool isInScene);
void drawScreen(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme);

}  // namespace sw

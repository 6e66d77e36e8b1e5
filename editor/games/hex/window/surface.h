#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "games/hex/rules/snapping.h"
#include "games/hex/window/deal_column.h"
#include "games/hex/window/heat.h"

namespace sw {

class HexSurface : public Surface {
    Q_OBJECT

public:
    explicit HexSurface(LevelContext& context);

    void arrange(const QRectF& area, const Viewport& view, bool holdsStill) override;
    void draw(Frame& frame) override;
    bool liesOnBoard(const Part& part) const override { return std::holds_alternative<hex::Coord>(part); }
    /// Zooming out past the fit leaves room to draw a larger board.
    double leastZoom() const override { return 0.3; }
    std::optional<Part> partAt(QPointF point) const override;
    std::vector<PartBox> stops() const override;
    std::optional<Part> partToward(const Part& from, Direction direction) const override;
    std::optional<Part> partOfPlace(int place) const override { return board().layout().coords.at(place); }
    QPainterPath outlineOf(const Part& part) const override;
    QRectF chipBoxOf(const Part& part) const override;
    Parts targetsOf(Tool tool) const override;
    void scrollTo(const Part& part) override { column_.scrollTo(part); }
    void scroll(QPointF point, int rows) override { column_.scroll(point, rows); }
    bool doubleClick(QPointF point) override;
    bool pickUp(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void hold(const ThemeColor& color, QPointF point) override;
    void carryTo(QPointF point) override;
    void drop(QPointF point) override;
    void letGo() override;

private:
    /// Tiles of the level, a new tile, or (past the start of the line) the chosen tray stack.
    struct Hand {
        std::optional<Part> from;
        Stack tiles;
        ThemeColors colors;
        /// Everything that is selected moves along with it.
        bool leadsSelection = false;
        QPointF pointer;
        motion::Snapper snapper;
        /// Where it would land.
        std::optional<Part> ghost;
    };

    struct Edit {
        QString action;
        /// Returns what is to be selected afterwards.
        std::function<Parts(Level&)> change;
    };

    const hex::Level& level() const { return *context().levelAs<hex::Level>(); }
    const hex::Board& board() const { return *context().playhead().board()->as<hex::Board>(); }
    bool isCell(hex::Coord at) const { return board().layout().indexOf(at).has_value(); }
    bool isBesideBoard(hex::Coord cell) const;
    std::vector<hex::Coord> cellsBesideBoard() const;
    /// Where the hand's piece would land, given the cell that it has snapped to.
    std::optional<Part> landingAt(QPointF point, hex::Coord snapped) const;
    /// What a drop does to the level, if anything. Without a landing, it is off the board.
    std::optional<Edit> editFor(const Hand& hand, const std::optional<Part>& landing) const;
    void forecastDrops(QPointF pointer);

    void drawHeat(Frame& frame);
    /// Of the cell under the pointer. Hints, edits and problems name a cell by them.
    void drawCoordinates(Frame& frame) const;
    void drawCellTools(Frame& frame);
    void drawHand(Frame& frame);

    DealColumn column_;
    HexLayout layout_;
    std::vector<CellHeat> heat_;
    std::optional<Hand> hand_;
    QElapsedTimer clock_;
    /// Lets the ghost catch up with a pointer that has come to rest.
    QTimer settling_;
};

}  // namespace sw

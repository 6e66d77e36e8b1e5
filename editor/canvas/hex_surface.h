#pragma once

#include "canvas/deal_column.h"
#include "canvas/hex_heat.h"
#include "canvas/surface.h"

namespace sw {

class HexSurface : public Surface {
    Q_OBJECT

public:
    explicit HexSurface(Workbench& bench) : Surface(bench), column_(bench) {}

    void arrange(const QRectF& area) override;
    void draw(Frame& frame) override;
    bool pickUp(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void hold(const Pigment& pigment, QPointF point) override;
    bool drop(QPointF point) override;
    void letGo() override { hand_.reset(); }
    void fillMenu(QMenu& menu, QPointF point) override;
    void scroll(int rows) override { column_.scroll(rows); }

    std::optional<QPointF> centerOf(hex::Site site) const;

private:
    /// Tiles of the level, a new tile, or (past the start of the line) the chosen tray stack.
    struct Hand {
        std::optional<hex::Site> from;
        Stack tiles;
        Pigments pigments;
    };

    const hex::Level& level() const { return *bench().hexLevel(); }
    const hex::Board& board() const { return *bench().playhead().board()->asHex(); }
    /// A cell of the board or beside it, or a queued stack.
    std::optional<hex::Site> siteAt(QPointF point) const;
    bool isBesideBoard(hex::Coord cell) const;
    QRectF boxOf(hex::Coord cell) const;
    void putDown(const Hand& hand, hex::Site site);

    void drawHeat(Frame& frame);
    void drawCellTools(Frame& frame);
    void drawHand(Frame& frame);

    DealColumn column_;
    QRectF boardArea_;
    HexLayout layout_;
    std::vector<CellHeat> heat_;
    std::optional<Hand> hand_;
};

}  // namespace sw

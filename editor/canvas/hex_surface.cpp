#include "canvas/hex_surface.h"

#include <QMenu>
#include <QPainter>

#include "paint/look.h"

namespace sw {
namespace {

/// In cell radii: room for the marks that add a cell.
constexpr double kMargin = 1.0;

}  // namespace

void HexSurface::arrange(const QRectF& area) {
    boardArea_ = column_.arrange(area);
    layout_ = HexLayout(board().layout().coords, boardArea_.adjusted(6, 4, -6, -4), kMargin);
    heat_ = heatOf(bench());
}

void HexSurface::draw(Frame& frame) {
    drawField(frame.painter, layout_, board().field(), bench().pigments());
    column_.draw(frame);
    if (!hand_ || !isEditing()) drawHeat(frame);
    if (isEditing() && frame.isOver(boardArea_)) drawCellTools(frame);
    if (hand_ && frame.pointer) drawHand(frame);
}

QRectF HexSurface::boxOf(hex::Coord cell) const {
    const QPointF reach = QPointF(0.86, 0.75) * layout_.radius();
    return {layout_.centerOf(cell) - reach, layout_.centerOf(cell) + reach};
}

void HexSurface::drawHeat(Frame& frame) {
    const double radius = layout_.radius();
    std::optional<hex::Move> hovered;
    for (const CellHeat& heat : heat_) {
        const QRectF box = boxOf(heat.move.cell);
        if (frame.offer(box, heat.tip, [this, move = heat.move] { bench().tryMove(move); }))
            hovered = heat.move;
        if (!bench().showsHeatmap()) continue;
        // A rim around a dark middle, so that a hot cell is not taken for a stack.
        drawCellBase(frame.painter, box.center(), radius, heat.color);
        drawCellBase(frame.painter, box.center(), radius * 0.8, look::mix(look::kCanvas, heat.color, 0.24));
        look::drawText(frame.painter, box, heat.label, look::mix(heat.color, Qt::white, 0.35),
                       look::font(radius * 0.52, QFont::Medium));
    }
    if (hovered) {
        drawCascade(frame.painter, layout_, board(), *hovered, bench().pigments());
    } else if (const std::optional<Move> next = bench().playhead().nextMove()) {
        frame.painter.setPen(QPen(look::kText, 2, Qt::DotLine));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPolygon(
            hexagonAt(layout_.centerOf(std::get<hex::Move>(*next).cell), radius * 0.62));
    }
}

bool HexSurface::isBesideBoard(hex::Coord cell) const {
    const auto isCell = [this](hex::Coord at) { return board().layout().indexOf(at).has_value(); };
    return level().cells.size() < kMaxCells && !isCell(cell) &&
           std::ranges::any_of(hex::kDirections, [&](hex::Coord step) { return isCell(cell + step); });
}

void HexSurface::drawCellTools(Frame& frame) {
    const double radius = layout_.radius();
    for (const hex::Coord cell : board().layout().coords) {
        for (const hex::Coord step : hex::kDirections) {
            if (isBesideBoard(cell + step))
                drawSymbol(frame.painter, Symbol::Plus, layout_.centerOf(cell + step), radius * 0.14,
                           look::kOutline);
        }
    }
    if (hand_) return;
    const hex::Coord at = layout_.coordAt(*frame.pointer);
    if (isBesideBoard(at)) {
        frame.offer(boxOf(at), "Add a cell",
                    [this, at] { edit("Add cell", hex::withCellAdded(level(), at)); });
        frame.painter.setPen(QPen(look::kAccent, 1.2, Qt::DashLine));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPolygon(hexagonAt(layout_.centerOf(at), radius * 0.9));
    } else if (board().layout().indexOf(at) && level().cells.size() > 1 && radius >= 18) {
        offerRemoval(frame, layout_.centerOf(at) + QPointF(0.56, -0.36) * radius, "Remove this cell",
                     [this, at] { edit("Remove cell", hex::withoutCell(level(), at)); });
    }
}

void HexSurface::drawHand(Frame& frame) {
    const std::optional<hex::Site> site = siteAt(*frame.pointer);
    const double radius =
        site && std::holds_alternative<hex::Queued>(*site) ? DealColumn::kStackRadius : layout_.radius();
    if (site) {
        frame.painter.setPen(QPen(look::kAccent, 2.5));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPolygon(hexagonAt(*centerOf(*site), radius));
    }
    if (isEditing() || !site)
        drawStack(frame.painter, *frame.pointer, radius * 0.9, hex::runsOf(hand_->tiles), hand_->pigments);
    if (!site && hand_->from)
        drawHandLabel(frame.painter, *frame.pointer - QPointF(0, radius * 0.7), "Remove", look::kFatal);
}

std::optional<hex::Site> HexSurface::siteAt(QPointF point) const {
    if (!boardArea_.contains(point))
        return isEditing() ? std::optional<hex::Site>(column_.queuedAt(point)) : std::nullopt;
    const hex::Coord at = layout_.coordAt(point);
    // Only a new tile makes a cell: one that is dragged off the board's edge is meant to go.
    const bool makesCell = isEditing() && hand_ && !hand_->from && isBesideBoard(at);
    return makesCell || board().layout().indexOf(at) ? std::optional<hex::Site>(at) : std::nullopt;
}

std::optional<QPointF> HexSurface::centerOf(hex::Site site) const {
    const auto* queued = std::get_if<hex::Queued>(&site);
    return queued ? column_.centerOf(*queued) : layout_.centerOf(std::get<hex::Coord>(site));
}

bool HexSurface::pickUp(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (!isEditing()) {
        const std::optional<int> slot = column_.traySlotAt(point);
        if (!slot || board().tray()[*slot].empty()) return false;
        bench().setTraySlot(*slot);
        hand_ = Hand{std::nullopt, hex::tilesOf(board().tray()[*slot]), bench().pigments()};
        return true;
    }
    const std::optional<hex::Site> site = siteAt(point);
    const Stack stack = site ? hex::stackAt(level(), *site) : Stack();
    if (stack.empty()) return false;
    hand_ =
        Hand{site, modifiers.testFlag(Qt::ShiftModifier) ? stack : Stack{stack.back()}, bench().pigments()};
    return true;
}

void HexSurface::hold(const Pigment& pigment, QPointF /*point*/) {
    hand_ = Hand{std::nullopt, {0}, {pigment}};
}

bool HexSurface::drop(QPointF point) {
    const std::optional<hex::Site> site = siteAt(point);
    const Hand hand = *std::exchange(hand_, std::nullopt);
    if (site && isEditing()) {
        putDown(hand, *site);
    } else if (site) {
        const hex::Move move{bench().traySlot(), std::get<hex::Coord>(*site)};
        if (!board().check(move)) bench().tryMove(move);
    } else if (hand.from) {
        edit("Remove tiles",
             std::optional(hex::withoutTiles(level(), *hand.from, static_cast<int>(hand.tiles.size()))));
    }
    return site.has_value();
}

void HexSurface::putDown(const Hand& hand, hex::Site site) {
    if (hand.from == site || (!hand.from && refusesColor(hand.pigments.front().name))) return;
    const auto* cell = std::get_if<hex::Coord>(&site);
    hex::Level target = cell ? hex::withCellAdded(level(), *cell).value_or(level()) : level();
    std::optional<hex::Level> outcome =
        hand.from
            ? hex::withTilesMoved(std::move(target), *hand.from, site, static_cast<int>(hand.tiles.size()))
            : hex::withTileAdded(std::move(target), site, hand.pigments.front().name);
    if (!outcome) {
        emit refused(QString("No room there: wood holds no tiles, a stack at most %1, and the queue %2.")
                         .arg(kMaxStackTiles)
                         .arg(look::counted(kMaxQueuedStacks, "stack")));
    }
    edit(hand.from ? "Move tiles" : "Add tile", std::move(outcome));
}

void HexSurface::fillMenu(QMenu& menu, QPointF point) {
    const auto add = [&](const QString& action, const std::optional<hex::Level>& outcome) {
        menu.addAction(action, this, [this, action, outcome] { edit(action, outcome); })
            ->setEnabled(outcome.has_value());
    };
    const std::optional<hex::Site> site = siteAt(point);
    if (!site) {
        if (boardArea_.contains(point)) add("Add cell", hex::withCellAdded(level(), layout_.coordAt(point)));
        return;
    }
    if (const int tiles = static_cast<int>(hex::stackAt(level(), *site).size()); tiles > 0) {
        add("Remove top tile", hex::withoutTiles(level(), *site, 1));
        add("Remove stack", hex::withoutTiles(level(), *site, tiles));
    }
    if (const auto* cell = std::get_if<hex::Coord>(&*site))
        add("Remove cell", hex::withoutCell(level(), *cell));
}

}  // namespace sw

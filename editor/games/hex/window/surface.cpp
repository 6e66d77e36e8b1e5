#include "games/hex/window/surface.h"

#include <set>

#include <QPainter>

#include "author/part_edits.h"
#include "games/hex/author/cell_edits.h"
#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/playback.h"

namespace sw {
namespace {

/// In cell radii: room for the marks that add a cell.
constexpr double kBoardMargin = 1.0;
constexpr int kSettlingMilliseconds = 30;

bool holdsTiles(const Part& part) {
    return std::holds_alternative<hex::Coord>(part) || std::holds_alternative<hex::Queued>(part);
}

}  // namespace

HexSurface::HexSurface(LevelContext& context) : Surface(context), column_(context) {
    clock_.start();
    connect(&settling_, &QTimer::timeout, this, [this] { carryTo(hand_->pointer); });
}

void HexSurface::arrange(const QRectF& area, const Viewport& view, bool holdsStill) {
    setBoardArea(column_.arrange(area));
    if (!holdsStill)
        layout_ = HexLayout(board().layout().coords, hex::topsOf(level()), boardArea().adjusted(6, 4, -6, -4),
                            kBoardMargin, view);
    heat_ = heatOf(context());
}

void HexSurface::draw(Frame& frame) {
    frame.painter.save();
    frame.painter.setClipRect(boardArea());
    drawField(frame.painter, layout_, board().field(), shownMarks(), context().colors());
    if (!isEditing() || (isSelecting() && !hand_)) {
        drawHeat(frame);
        drawCellBadges(frame.painter, layout_, board().field(), shownMarks(), context().colors());
    }
    drawCoordinates(frame);
    if (isEditing() && (frame.isOver(boardArea()) || toolbox().tool() == Tool::Cell)) drawCellTools(frame);
    drawSelection(frame.painter, true);
    frame.painter.restore();
    column_.draw(frame);
    drawSelection(frame.painter, false);
    chips().draw(frame);
    if (hand_) drawHand(frame);
}

void HexSurface::drawHeat(Frame& frame) {
    const double radius = layout_.radius();
    std::optional<hex::Move> hovered;
    for (const CellHeat& heat : heat_) {
        const QRectF box = layout_.boxOf(heat.move.cell);
        // While editing, a single click selects.
        std::function<void()> play;
        if (!isEditing()) play = [this, move = heat.move] { context().playback().tryMove(move); };
        if (frame.offer(box, heat.tip + (play ? "" : tr("\nDouble-click to play it")), play))
            hovered = heat.move;
        if (!context().heatmap().showsAnswers()) continue;
        // A rim around a dark middle, so that a hot cell is not taken for a stack.
        const double outer =
            radius * (board().field().ground(*board().layout().indexOf(heat.move.cell)).grass > 0 ? 0.8 : 1);
        drawCellBase(frame.painter, box.center(), outer, layout_.tops(), heat.color);
        drawCellBase(frame.painter, box.center(), outer * 0.8, layout_.tops(),
                     look::mix(look::kCanvas, heat.color, 0.24));
        look::drawText(frame.painter, box, heat.label, look::mix(heat.color, Qt::white, 0.35),
                       look::font(radius * 0.52, QFont::Medium));
    }
    if (hovered && context().heatmap().showsAnswers()) {
        drawCascade(frame.painter, layout_, board(), *hovered, context().colors());
    } else if (const std::optional<Move> next = context().playhead().nextMove()) {
        frame.painter.setPen(QPen(look::kText, 2, Qt::DotLine));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPolygon(layout_.hexagonOf(std::get<hex::Move>(*next).cell, 0.9));
    }
}

void HexSurface::drawCoordinates(Frame& frame) const {
    if (!frame.pointer || hand_) return;
    const hex::Coord at = layout_.coordAt(*frame.pointer);
    const QRectF box(layout_.centerOf(at) + QPointF(-15, -0.95 * layout_.radius() - 7), QSizeF(30, 14));
    if (isCell(at)) look::drawChip(frame.painter, box, QString("%1, %2").arg(at.q).arg(at.r), look::kCanvas);
}

bool HexSurface::isBesideBoard(hex::Coord cell) const {
    return !isCell(cell) &&
           std::ranges::any_of(hex::kDirections, [&](hex::Coord step) { return isCell(cell + step); });
}

std::vector<hex::Coord> HexSurface::cellsBesideBoard() const {
    std::set<hex::Coord> cells;
    for (const hex::Coord cell : board().layout().coords) {
        for (const hex::Coord step : hex::kDirections) {
            if (!isCell(cell + step)) cells.insert(cell + step);
        }
    }
    return {cells.begin(), cells.end()};
}

void HexSurface::drawCellTools(Frame& frame) {
    const double radius = layout_.radius();
    // With a selection, a click beside the board only drops that.
    const bool offersCells = !isSelecting() || toolbox().selection().empty();
    for (const hex::Coord cell : offersCells ? cellsBesideBoard() : std::vector<hex::Coord>())
        drawSymbol(frame.painter, Symbol::Plus, layout_.centerOf(cell), radius * 0.14, look::kOutline);
    if (hand_ || !isSelecting() || !frame.pointer) return;
    const hex::Coord at = layout_.coordAt(*frame.pointer);
    const QRectF mark =
        QRectF(layout_.centerOf(at), QSizeF(0, 0)).marginsAdded(QMarginsF() + std::max(5.0, radius * 0.28));
    if (offersCells && isBesideBoard(at) && frame.isOver(mark)) {
        frame.offer(mark, tr("Add a cell"), [this, at] {
            toolbox().edit(tr("Add cell"),
                           [&](Level& changed) { hex::cellAt(std::get<hex::Level>(changed), at); });
        });
        frame.painter.setPen(QPen(look::kAccent, 1.2, Qt::DashLine));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPolygon(layout_.hexagonOf(at, 0.9));
    } else if (isCell(at) && level().cells.size() > 1 && radius >= 18) {
        offerRemoval(
            frame, layout_.centerOf(at) + QPointF(0.56, -0.36) * radius, tr("Remove this cell"), [this, at] {
                toolbox().edit(tr("Remove cell"),
                               [&](Level& changed) { hex::removeCell(std::get<hex::Level>(changed), at); });
            });
    }
}

void HexSurface::drawHand(Frame& frame) {
    const std::optional<Part>& ghost = hand_->ghost;
    const double radius = boardArea().contains(hand_->pointer) ? layout_.radius() : DealColumn::kStackRadius;
    if (ghost) frame.painter.strokePath(outlineOf(*ghost), QPen(look::kAccent, 2.5));
    if (isEditing() || !ghost)
        drawStack(frame.painter, hand_->pointer, radius * 0.9, layout_.tops(), hex::runsOf(hand_->tiles),
                  hand_->colors);
    if (ghost || boardArea().contains(hand_->pointer))
        chips().drawLabel(frame, hand_->pointer - QPointF(0, radius * 0.7), ghost);
}

std::optional<Part> HexSurface::partAt(QPointF point) const {
    if (boardArea().contains(point)) {
        const hex::Coord at = layout_.coordAt(point);
        return isCell(at) || toolbox().tool() == Tool::Cell ? std::optional<Part>(at) : std::nullopt;
    }
    const auto stop =
        std::ranges::find_if(column_.stops(), [&](const PartBox& each) { return each.box.contains(point); });
    return stop == column_.stops().end() ? std::nullopt : std::optional(stop->part);
}

std::vector<PartBox> HexSurface::stops() const {
    std::vector<PartBox> stops;
    for (const hex::Coord cell : board().layout().coords) stops.push_back({cell, layout_.boxOf(cell)});
    if (toolbox().tool() == Tool::Cell) {
        for (const hex::Coord cell : cellsBesideBoard()) stops.push_back({cell, layout_.boxOf(cell)});
    }
    std::ranges::copy(column_.stops(), std::back_inserter(stops));
    return stops;
}

std::optional<Part> HexSurface::partToward(const Part& from, Direction direction) const {
    // By distance alone, the cursor would leap over every other row of a honeycomb.
    if (const auto* cell = std::get_if<hex::Coord>(&from)) {
        const Part beside = cellToward(level(), *cell, direction);
        if (std::ranges::count(stops(), beside, &PartBox::part) > 0) return beside;
    }
    return Surface::partToward(from, direction);
}

QPainterPath HexSurface::outlineOf(const Part& part) const {
    QPainterPath outline;
    if (const auto* cell = std::get_if<hex::Coord>(&part)) {
        outline.addPolygon(layout_.hexagonOf(*cell, 0.97));
        outline.closeSubpath();
    } else if (const auto stop = std::ranges::find(column_.stops(), part, &PartBox::part);
               stop != column_.stops().end()) {
        outline.addRoundedRect(stop->box.adjusted(1, 1, -1, -1), 7, 7);
    }
    return outline;
}

QRectF HexSurface::chipBoxOf(const Part& part) const {
    const QRectF box = outlineOf(part).boundingRect();
    const QSizeF size = QSizeF(28, 14) * (liesOnBoard(part) ? std::min(1.15, layout_.radius() / 26) : 0.9);
    if (box.isEmpty() || (liesOnBoard(part) && !boardArea().contains(box.center()))) return {};
    if (!holdsTiles(part))
        return {QPointF(box.left() - size.width() - 2, box.center().y() - size.height() / 2), size};
    // On the cell's front edge: stacks grow upward.
    return {QPointF(box.center().x() - size.width() / 2, box.bottom() - size.height() * 0.8), size};
}

Parts HexSurface::targetsOf(Tool tool) const {
    Parts parts;
    for (const PartBox& stop : stops()) {
        if (liesOnBoard(stop.part) || tool == Tool::Paint || (tool == Tool::Erase && holdsTiles(stop.part)))
            parts.push_back(stop.part);
    }
    return parts;
}

bool HexSurface::doubleClick(QPointF point) {
    const std::optional<Part> part = isSelecting() ? partAt(point) : std::nullopt;
    if (!part || !liesOnBoard(*part) || !toolbox().isSelected(*part)) return false;
    const hex::Move move{context().heatmap().traySlot(), std::get<hex::Coord>(*part)};
    if (!board().check(move)) context().playback().tryMove(move);
    return true;
}

bool HexSurface::pickUp(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (!isEditing()) {
        const std::optional<int> slot = column_.traySlotAt(point);
        if (!slot || board().tray()[*slot].empty()) return false;
        context().heatmap().setTraySlot(*slot);
        hand_ = Hand{std::nullopt, hex::tilesOf(board().tray()[*slot]), context().colors()};
        return true;
    }
    const std::optional<Part> part = partAt(point);
    if (!part || !holdsTiles(*part) || !hasPart(*context().level(), *part)) return false;
    const Stack stack = hex::stackAt(level(), *part);
    const bool leadsSelection =
        toolbox().isSelected(*part) && (toolbox().selection().size() > 1 || stack.empty());
    if (stack.empty() && !leadsSelection) return false;
    // A queued stack is usually meant whole, and one on the board by its top tile; Shift asks for the other.
    const bool isWhole =
        leadsSelection || modifiers.testFlag(Qt::ShiftModifier) != std::holds_alternative<hex::Queued>(*part);
    if (!leadsSelection) toolbox().select({});
    hand_ = Hand{part, isWhole ? stack : Stack{stack.back()}, context().colors(), leadsSelection};
    forecastDrops(point);
    return true;
}

void HexSurface::hold(const ThemeColor& color, QPointF point) {
    hand_ = Hand{std::nullopt, {0}, {color}};
    forecastDrops(point);
}

void HexSurface::forecastDrops(QPointF pointer) {
    std::vector<DropChips::Drop> drops;
    const auto add = [&](const std::optional<Part>& landing) {
        if (const std::optional<Edit> edit = editFor(*hand_, landing))
            drops.push_back({landing, edit->change});
    };
    for (const PartBox& stop : stops()) {
        if (!hand_->from || holdsTiles(stop.part)) add(stop.part);
    }
    add(std::nullopt);
    chips().start(std::move(drops), pointer);
}

std::optional<Part> HexSurface::landingAt(QPointF point, hex::Coord snapped) const {
    const bool isNewTile = isEditing() && !hand_->from;
    // Only a new tile makes a cell: one that is dragged off the board's edge is meant to go.
    if (boardArea().contains(point))
        return isCell(snapped) || (isNewTile && isBesideBoard(snapped)) ? std::optional<Part>(snapped)
                                                                        : std::nullopt;
    const std::optional<Part> part = isEditing() ? partAt(point) : std::nullopt;
    return part && (isNewTile || holdsTiles(*part)) ? part : std::nullopt;
}

void HexSurface::carryTo(QPointF point) {
    hand_->pointer = point;
    const hex::Coord snapped =
        hand_->snapper.follow(layout_.onPlane(point), static_cast<double>(clock_.elapsed()) / 1000);
    if (const std::optional<Part> ghost = landingAt(point, snapped);
        std::exchange(hand_->ghost, ghost) != ghost)
        emit changed();
    settling_.start(kSettlingMilliseconds);
}

void HexSurface::drop(QPointF point) {
    const std::optional<Part> landing = landingAt(point, hand_->snapper.drop(layout_.onPlane(point)));
    const Hand hand = *hand_;
    letGo();
    if (landing && !isEditing()) {
        const hex::Move move{context().heatmap().traySlot(), std::get<hex::Coord>(*landing)};
        if (!board().check(move)) context().playback().tryMove(move);
    } else if (const std::optional<Edit> edit = editFor(hand, landing);
               edit && (landing || boardArea().contains(point))) {
        toolbox().editAndSelect(edit->action, edit->change);
    }
}

std::optional<HexSurface::Edit> HexSurface::editFor(const Hand& hand,
                                                    const std::optional<Part>& landing) const {
    if (hand.from == landing) return std::nullopt;
    Parts selected = toolbox().selection();
    if (!hand.from) {
        return Edit{tr("Paint"), [=, color = hand.colors.front().name](Level& changed) {
                        paint(changed, {*landing}, color);
                        return selected;
                    }};
    }
    const Part from = *hand.from;
    const bool isQueued = std::holds_alternative<hex::Queued>(from);
    if (landing && from.index() == landing->index() &&
        (hand.leadsSelection || (isQueued && hand.tiles == hex::stackAt(level(), from)))) {
        return Edit{isQueued ? tr("Reorder the queue") : tr("Move cells"),
                    [=, parts = hand.leadsSelection ? selected : Parts{from}](Level& changed) {
                        return hex::carry(std::get<hex::Level>(changed), existing(changed, parts), from,
                                          *landing);
                    }};
    }
    if (hand.tiles.empty() || (!landing && hand.leadsSelection)) return std::nullopt;
    return Edit{landing ? tr("Move tiles") : tr("Remove tiles"), [=, tiles = hand.tiles](Level& changed) {
                    if (landing) hex::addTiles(std::get<hex::Level>(changed), *landing, tiles);
                    hex::removeTiles(std::get<hex::Level>(changed), from, static_cast<int>(tiles.size()));
                    return existing(changed, selected);
                }};
}

void HexSurface::letGo() {
    hand_.reset();
    settling_.stop();
}

}  // namespace sw

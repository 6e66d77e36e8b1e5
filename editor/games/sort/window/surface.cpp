#include "games/sort/window/surface.h"

#include <QPainter>

#include "author/part_edits.h"
#include "games/sort/paint/marks.h"
#include "games/sort/window/heat.h"
#include "support/paint/badges.h"
#include "support/paint/look.h"
#include "window/context/heatmap.h"

namespace sw {
namespace {

constexpr double kFooterHeight = 20;
/// Narrower containers have no room for a button beside their number.
constexpr double kNarrowestWithButton = 34;

}  // namespace

void SortSurface::arrange(const QRectF& area, const Viewport& view, bool holdsStill) {
    piles_ = isEditing() ? authoredPiles(*context().levelAs<sort::Level>())
                         : context().playhead().board()->as<sort::Board>()->piles();
    if (isEditing() && context().showsPlayersView()) {
        // What is part of a top run turns up before the first move.
        const sort::Board start(*context().levelAs<sort::Level>());
        for (int container = 0; container < containerCount(); ++container)
            piles_[container].faceDown = start.piles()[container].faceDown;
    }
    const QRectF above = tally_.arrange(area);
    if (holdsStill && layout_.size() >= containerCount()) return;
    setBoardArea(above);
    std::vector<sort::Pile> withSpare = piles_;
    if (containerCount() < kMaxContainers)
        withSpare.push_back(sort::Pile::of(sort::nextContainer(*context().levelAs<sort::Level>())));
    layout_ = SortLayout(withSpare, above.adjusted(8, 4, -8, -4),
                         context().heatmap().isOn() && !context().isInPlay() ? kSortHeatHeight : 16,
                         kFooterHeight, view, withSpare.size() > piles_.size());
}

void SortSurface::draw(Frame& frame) {
    frame.painter.save();
    frame.painter.setClipRect(boardArea());
    const Marks marks = shownMarks();
    const bool seals = context().levelAs<sort::Level>()->rules.completed == sort::CompletedRule::Seals;
    for (int container = 0; container < containerCount(); ++container) {
        drawContainer(frame.painter, layout_, container, piles_[container], marks, context().colors(),
                      context().theme().feel.skin, context().showsPlayersView());
        if (const sort::Pile& pile = piles_[container]; seals && !pile.isShut && pile.isComplete())
            drawCork(frame.painter, layout_.tube(container));
        drawFooter(frame, container, marks);
    }
    if (isEditing() && layout_.size() > containerCount()) drawSpare(frame);
    if (!item_ && carried_.empty()) drawSortHeat(frame, layout_, context());
    drawSelection(frame.painter, true);
    drawLinksAndItemMarks(frame.painter, layout_, marks, context().colors());
    chips().draw(frame);
    frame.painter.restore();
    tally_.draw(frame);
    if (item_) item_->draw(frame);
    if (!carried_.empty() && frame.pointer) drawDropPlace(frame);
}

QRectF SortSurface::footerOf(int container) const {
    const QRectF& tube = layout_.tube(container);
    return {tube.left(), tube.bottom(), tube.width(), kFooterHeight};
}

void SortSurface::drawFooter(Frame& frame, int container, const Marks& marks) {
    const QRectF footer = footerOf(container);
    look::drawText(frame.painter, footer, QString::number(container + 1), look::kMuted, look::font(11));
    if (!isSelecting() || item_ || !carried_.empty()) return;
    frame.offer(footer, tr("%1%2\nClick to select it, drag to move it")
                            .arg(tr("Container %1").arg(container + 1),
                                 wordsForMarks(marks, container, context().colors())));
    if (containerCount() == 1 || footer.width() < kNarrowestWithButton ||
        !frame.isOver(layout_.tube(container) | footer))
        return;
    offerRemoval(frame, footer.center() + QPointF(16, 1), tr("Remove container %1").arg(container + 1),
                 [this, container] {
                     toolbox().edit(tr("Remove container"),
                                    [&](Level& level) { remove(level, {sort::ContainerAt{container}}); });
                 });
}

void SortSurface::drawSpare(Frame& frame) {
    const QRectF& tube = layout_.tube(containerCount());
    const bool isHovered = frame.offer(tube, tr("Add a container"), [this] {
        toolbox().edit(tr("Add container"), [this](Level& level) {
            auto& kind = std::get<sort::Level>(level);
            sort::insertContainers(kind, containerCount(), {sort::nextContainer(kind)});
        });
    });
    const QColor ink = isHovered ? look::kAccent : look::kOutline;
    frame.painter.setPen(QPen(ink, 1.2, Qt::DashLine));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawRoundedRect(tube, tube.width() * 0.3, tube.width() * 0.3);
    drawSymbol(frame.painter, Symbol::Plus, tube.center(), tube.width() * 0.18, ink);
}

void SortSurface::drawDropPlace(Frame& frame) const {
    const auto [container, side] = dropPlaceAt(*frame.pointer);
    const QRectF& tube = layout_.tube(container);
    const double x =
        tube.center().x() + layout_.pitch() * (side == sort::DropPlace::Side::Before ? -0.5 : 0.5);
    const double y = std::min(tube.bottom() + kFooterHeight + 4, boardArea().bottom() - 2);
    frame.painter.setPen(QPen(look::kAccent, 3, Qt::SolidLine, Qt::RoundCap));
    const bool isNewRow = side == sort::DropPlace::Side::NewRow;
    frame.painter.drawLine(isNewRow ? QLineF(boardArea().left() + 40, y, boardArea().right() - 40, y)
                                    : QLineF(x, tube.top(), x, tube.bottom()));
    drawHandLabel(frame.painter, *frame.pointer,
                  isNewRow ? tr("New row")
                           : tr("Move %1").arg(look::counted(std::ssize(carried_), look::Unit::Container)),
                  look::kAccent);
}

std::optional<Part> SortSurface::partAt(QPointF point) const {
    if (!boardArea().contains(point)) return std::nullopt;
    for (int container = 0; container < containerCount(); ++container) {
        if (footerOf(container).contains(point)) return sort::ContainerAt{container};
    }
    const std::optional<int> container = layout_.containerAt(point);
    if (!container || *container >= containerCount()) return std::nullopt;
    const int place = layout_.placeAt(*container, point);
    if (place < 0 || place >= piles_[*container].capacity) return std::nullopt;
    // To select, the empty part of a container is the container; to a brush, it is places to fill.
    if (place >= piles_[*container].height && toolbox().tool() != Tool::Paint)
        return sort::ContainerAt{*container};
    return sort::Spot{*container, place};
}

std::vector<PartBox> SortSurface::stops() const {
    std::vector<PartBox> stops;
    for (int container = 0; container < containerCount(); ++container) {
        stops.push_back({sort::ContainerAt{container}, footerOf(container)});
        for (sort::Spot spot{container, 0}; spot.place < piles_[container].height; ++spot.place)
            stops.push_back({spot, outlineOf(spot).boundingRect()});
    }
    return stops;
}

Parts SortSurface::partsWithin(const QRectF& band) const {
    const Parts parts = Surface::partsWithin(band);
    const std::vector<sort::ContainerAt> whole = partsOfKind<sort::ContainerAt>(parts);
    return whole.empty() ? parts : Parts(whole.begin(), whole.end());
}

QPainterPath SortSurface::outlineOf(const Part& part) const {
    QPainterPath outline;
    if (const auto* spot = std::get_if<sort::Spot>(&part)) {
        outline.addEllipse(layout_.centerOf(spot->container, spot->place), layout_.unit() * 0.5,
                           layout_.unit() * 0.5);
    } else if (const auto* container = std::get_if<sort::ContainerAt>(&part)) {
        const double margin = layout_.unit() * 0.08;
        outline.addRoundedRect((layout_.tube(container->index) | footerOf(container->index))
                                   .adjusted(-margin, -margin, margin, 0),
                               6, 6);
    }
    return outline;
}

QRectF SortSurface::chipBoxOf(const Part& part) const {
    const double height = std::min(30.0, layout_.unit() * 0.92);
    if (const auto* spot = std::get_if<sort::Spot>(&part)) {
        // Between this column of items and the next.
        const double gap = layout_.pitch() - 2 * layout_.ballRadius() - 2;
        return {
            layout_.centerOf(spot->container, spot->place) + QPointF(layout_.ballRadius() + 1, -height / 2),
            QSizeF(std::min(32.0, gap), height)};
    }
    const QRectF& tube = layout_.tube(std::get<sort::ContainerAt>(part).index);
    return {tube.center().x() - 16, std::max(boardArea().top(), tube.top() - height - 2), 32, height};
}

Parts SortSurface::targetsOf(Tool tool) const {
    const Property* property = propertyOf(tool);
    const bool isForItems = !property || property->listsItems() || property->type == Property::Type::Items;
    Parts parts;
    for (int container = 0; container < containerCount(); ++container) {
        const sort::Pile& pile = piles_[container];
        if (!isForItems) parts.emplace_back(sort::ContainerAt{container});
        for (int place = 0;
             isForItems && place < std::min(pile.capacity, pile.height + (tool == Tool::Paint)); ++place)
            parts.emplace_back(sort::Spot{container, place});
    }
    return parts;
}

bool SortSurface::pickUp(QPointF point, Qt::KeyboardModifiers modifiers) {
    const std::optional<Part> part = partAt(point);
    const auto* spot = part ? std::get_if<sort::Spot>(&*part) : nullptr;
    if (!spot) {
        if (!part || !isEditing()) return false;
        if (!toolbox().isSelected(*part)) toolbox().select({*part});
        carried_ = containersOf(toolbox().selection());
        return true;
    }
    const sort::Pile& pile = piles_[spot->container];
    if (spot->place >= pile.height) return false;
    const sort::Spot item{spot->container, isEditing() ? spot->place : pile.height - 1};
    const ColorId color = pile.places[item.place];
    toolbox().select({});
    takeItem({item, color == kNoColor ? std::nullopt : std::optional(context().colors()[color]),
              modifiers.testFlag(Qt::ShiftModifier)},
             point);
    return true;
}

void SortSurface::takeItem(ItemDrag::Hand hand, QPointF point) {
    item_ = std::make_unique<ItemDrag>(context(), layout_, chips(), std::move(hand), point);
}

sort::DropPlace SortSurface::dropPlaceAt(QPointF point) const {
    const int last = containerCount() - 1;
    if (point.y() > footerOf(last).bottom() + 4) return {last, sort::DropPlace::Side::NewRow};
    const auto distance = [&](int container) {
        const QRectF column = layout_.tube(container) | footerOf(container);
        return std::pair(std::max({0.0, column.top() - point.y(), point.y() - column.bottom()}),
                         std::abs(column.center().x() - point.x()));
    };
    int nearest = 0;
    for (int container = 1; container <= last; ++container) {
        if (distance(container) < distance(nearest)) nearest = container;
    }
    return {nearest, point.x() < layout_.tube(nearest).center().x() ? sort::DropPlace::Side::Before
                                                                    : sort::DropPlace::Side::After};
}

void SortSurface::drop(QPointF point) {
    if (const std::unique_ptr<ItemDrag> item = std::move(item_)) {
        item->drop(point);
    } else {
        dropContainers(std::exchange(carried_, {}), dropPlaceAt(point));
    }
}

void SortSurface::dropContainers(const std::vector<int>& carried, sort::DropPlace drop) {
    toolbox().editAndSelect(tr("Move containers"), [&](Level& level) {
        auto& kind = std::get<sort::Level>(level);
        // The rows that were only chosen to fit become the designer's.
        if (drop.side == sort::DropPlace::Side::NewRow) sort::layOut(kind, layout_.rows());
        return runOf<sort::ContainerAt>(sort::moveContainers(kind, carried, drop), carried.size());
    });
}

void SortSurface::letGo() {
    item_.reset();
    carried_.clear();
}

}  // namespace sw

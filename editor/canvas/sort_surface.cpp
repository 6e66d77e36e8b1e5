#include "canvas/sort_surface.h"

#include <QMenu>
#include <QPainter>

#include "canvas/sort_heat.h"
#include "document/sort_edits.h"
#include "paint/look.h"

namespace sw {
namespace {

constexpr double kFooterHeight = 20;

std::optional<sort::Level> afterDrop(const sort::Level& level, const SortSurface::Hand& hand,
                                     std::optional<sort::Spot> landing) {
    if (!landing) return hand.from ? std::optional(sort::withoutItem(level, *hand.from)) : std::nullopt;
    sort::Level target =
        landing->container == std::ssize(level.containers) ? *sort::withContainerAdded(level) : level;
    return hand.from ? sort::withItemMoved(std::move(target), *hand.from, *landing)
                     : sort::withColorAt(std::move(target), *landing, hand.pigment->name);
}

struct Forecast {
    QString badge;
    QString phrase;
    QColor fill;
};

Forecast forecastOf(const SolveResult& result) {
    const QString moves = QString::number(result.moves().value_or(0));
    switch (result.status) {
        case SolveStatus::Optimal: return {moves, "optimal in " + moves, look::kText};
        case SolveStatus::Solved: return {"≤" + moves, "solved in " + moves, look::kMuted};
        case SolveStatus::Unsolvable: return {"×", "unsolvable", look::kFatal};
        case SolveStatus::Unknown: break;
    }
    return {"?", "undecided", look::kUndecided};
}

}  // namespace

SortSurface::SortSurface(Workbench& bench) : Surface(bench) {
    connect(&forecast_, &DropForecast::changed, this, &Surface::changed);
}

void SortSurface::arrange(const QRectF& area) {
    piles_ = isEditing() ? authoredPiles(level()) : bench().playhead().board()->asSort()->piles();
    std::vector<int> capacities;
    std::ranges::transform(piles_, std::back_inserter(capacities), &sort::Pile::capacity);
    if (containerCount() < kMaxContainers) capacities.push_back(sort::capacityOfNextContainer(level()));
    layout_ = SortLayout(capacities, area.adjusted(8, 4, -8, -4),
                         bench().showsHeatmap() ? kSortHeatHeight : 8, kFooterHeight);
}

void SortSurface::draw(Frame& frame) {
    for (int container = 0; container < containerCount(); ++container) {
        drawContainer(frame.painter, layout_, container, piles_[container], bench().pigments());
        drawFooter(frame, container);
    }
    if (isEditing() && layout_.size() > containerCount()) drawSpare(frame);
    if (hand_) {
        drawForecast(frame);
        drawHand(frame);
        return;
    }
    drawSortHeat(frame, layout_, bench());
    if (!isEditing()) return;
    frame.painter.setPen(QPen(look::kText, 3));
    frame.painter.setBrush(Qt::NoBrush);
    for (const sort::Spot spot : bench().spotlight()) {
        frame.painter.drawEllipse(layout_.centerOf(spot.container, spot.place), layout_.unit() * 0.56,
                                  layout_.unit() * 0.56);
    }
}

void SortSurface::drawFooter(Frame& frame, int container) {
    const QRectF& tube = layout_.tube(container);
    const QRectF footer(tube.left(), tube.bottom(), tube.width(), kFooterHeight);
    const bool canRemove = isEditing() && !hand_ && containerCount() > 1;
    if (canRemove && frame.isOver(tube | footer)) {
        offerRemoval(
            frame, footer.center() + QPointF(0, 1), QString("Remove container %1").arg(container + 1),
            [this, container] { edit("Remove container", sort::withoutContainer(level(), container)); });
    } else {
        look::drawText(frame.painter, footer, QString::number(container + 1), look::kMuted, look::font(11));
    }
}

void SortSurface::drawSpare(Frame& frame) {
    const QRectF& tube = layout_.tube(containerCount());
    const bool isHovered = frame.offer(tube, "Add a container",
                                       [this] { edit("Add container", sort::withContainerAdded(level())); });
    const QColor ink = isHovered ? look::kAccent : look::kOutline;
    frame.painter.setPen(QPen(ink, 1.2, Qt::DashLine));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawRoundedRect(tube, tube.width() * 0.3, tube.width() * 0.3);
    drawSymbol(frame.painter, Symbol::Plus, tube.center(), tube.width() * 0.18, ink);
}

void SortSurface::drawForecast(Frame& frame) {
    const double unit = layout_.unit();
    if (hand_->from) {
        frame.painter.setPen(QPen(look::kMuted, 1, Qt::DashLine));
        frame.painter.setBrush(look::withAlpha(look::kCanvas, 0.8));
        frame.painter.drawEllipse(layout_.centerOf(hand_->from->container, hand_->from->place),
                                  layout_.ballRadius(), layout_.ballRadius());
    }
    for (std::size_t index = 0; index < landings_.size(); ++index) {
        const std::optional<SolveResult>& result = forecast_.results()[index];
        if (!result || !landings_[index]) continue;
        const QRectF box(layout_.centerOf(landings_[index]->container, landings_[index]->place) +
                             QPointF(-0.02, 0.02) * unit,
                         QSizeF(0.66, 0.44) * unit);
        const Forecast forecast = forecastOf(*result);
        frame.offer(box, forecast.phrase);
        look::drawChip(frame.painter, box, forecast.badge, forecast.fill);
    }
}

void SortSurface::drawHand(Frame& frame) {
    if (!frame.pointer) return;
    const double radius = layout_.ballRadius();
    const std::optional<sort::Spot> landing = landingAt(*frame.pointer);
    if (landing) {
        frame.painter.setPen(QPen(look::kAccent, 2.5));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawEllipse(layout_.centerOf(landing->container, landing->place), radius + 2,
                                  radius + 2);
    }
    drawBall(frame.painter, *frame.pointer, radius * 0.85, hand_->pigment ? &*hand_->pigment : nullptr);
    const auto index = std::ranges::find(landings_, landing) - landings_.begin();
    if (index == std::ssize(landings_)) return;
    const std::optional<SolveResult>& result = forecast_.results()[index];
    const Forecast forecast = result ? forecastOf(*result) : Forecast{{}, "solving…", look::kUndecided};
    drawHandLabel(frame.painter, *frame.pointer - QPointF(0, radius),
                  (landing ? "" : "Remove: ") + forecast.phrase, forecast.fill);
}

std::optional<sort::Spot> SortSurface::itemAt(QPointF point) const {
    const std::optional<int> container = layout_.containerAt(point);
    if (!container || *container == containerCount()) return std::nullopt;
    const int place = layout_.placeAt(*container, point);
    return place >= 0 && place < piles_[*container].height ? std::optional(sort::Spot{*container, place})
                                                           : std::nullopt;
}

int SortSurface::highestLandingIn(int container) const {
    return container == containerCount() ? 0 : sort::highestLanding(level(), container, hand_->from);
}

std::optional<sort::Spot> SortSurface::landingAt(QPointF point) const {
    const std::optional<int> container = layout_.containerAt(point);
    if (!container) return std::nullopt;
    if (isEditing())
        return sort::Spot{*container,
                          std::clamp(layout_.placeAt(*container, point), 0, highestLandingIn(*container))};
    if (*container == containerCount() || piles_[*container].room() == 0) return std::nullopt;
    return sort::Spot{*container, piles_[*container].height};
}

bool SortSurface::pickUp(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    std::optional<sort::Spot> item = itemAt(point);
    if (!item) return false;
    const sort::Pile& pile = piles_[item->container];
    if (!isEditing()) item->place = pile.height - 1;
    const ColorId color = pile.places[item->place];
    hand_ = Hand{item, color == kNoColor ? std::nullopt : std::optional(bench().pigments()[color])};
    if (isEditing()) startForecast(point);
    return true;
}

void SortSurface::hold(const Pigment& pigment, QPointF point) {
    hand_ = Hand{std::nullopt, pigment};
    startForecast(point);
}

void SortSurface::startForecast(QPointF pointer) {
    landings_.clear();
    std::vector<QPointF> points;
    for (int container = 0; container < layout_.size(); ++container) {
        for (int place = 0; place <= highestLandingIn(container); ++place) {
            landings_.emplace_back(sort::Spot{container, place});
            points.push_back(layout_.centerOf(container, place));
        }
    }
    if (hand_->from) {
        landings_.emplace_back();
        points.push_back(pointer);
    }
    forecast_.start(std::move(points), pointer,
                    [before = level(), hand = *hand_, landings = landings_](int index) {
                        return Level(afterDrop(before, hand, landings[index]).value_or(before));
                    });
}

bool SortSurface::drop(QPointF point) {
    const std::optional<sort::Spot> landing = landingAt(point);
    const Hand hand = *hand_;
    letGo();
    if (!isEditing()) {
        if (landing) tryMove({hand.from->container, landing->container});
    } else if (hand.from || !landing || !refusesColor(hand.pigment->name)) {
        edit(!hand.from ? "Paint item"
             : landing  ? "Move item"
                        : "Remove item",
             afterDrop(level(), hand, landing));
    }
    return landing.has_value();
}

void SortSurface::tryMove(sort::Move move) {
    if (const std::optional<Refusal> refusal = bench().playhead().board()->check(move)) {
        emit refused("That move is not legal: " + QString::fromUtf8(describe(*refusal)) + ".");
    } else {
        bench().tryMove(move);
    }
}

void SortSurface::letGo() {
    hand_.reset();
    landings_.clear();
    forecast_.stop();
}

void SortSurface::fillMenu(QMenu& menu, QPointF point) {
    const auto add = [&](const QString& action, const std::optional<sort::Level>& outcome) {
        menu.addAction(action, this, [this, action, outcome] { edit(action, outcome); })
            ->setEnabled(outcome.has_value());
    };
    if (const std::optional<sort::Spot> item = itemAt(point))
        add("Remove item", sort::withoutItem(level(), *item));
    if (const int container = layout_.containerAt(point).value_or(containerCount());
        container < containerCount()) {
        add("Raise capacity", sort::withCapacity(level(), container, piles_[container].capacity + 1));
        add("Lower capacity", sort::withCapacity(level(), container, piles_[container].capacity - 1));
        add("Remove container", sort::withoutContainer(level(), container));
    }
    add("Add container", sort::withContainerAdded(level()));
}

}  // namespace sw

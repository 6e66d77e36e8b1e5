#include "sort/item_drag.h"

#include <QPainter>

#include "base/edit_error.h"
#include "canvas/surface.h"
#include "paint/look.h"
#include "sort/author/container_edits.h"
#include "sort/author/item_edits.h"

namespace sw {
namespace {

void putDown(sort::Level& level, const ItemDrag::Hand& hand, std::optional<sort::Spot> landing) {
    if (!landing) {
        if (hand.from) sort::removeItem(level, *hand.from);
        return;
    }
    if (landing->container == std::ssize(level.containers))
        sort::insertContainers(level, landing->container, {sort::nextContainer(level)});
    if (!hand.from) {
        sort::dropColor(level, *landing, colorNamed(level.info, hand.color->name));
    } else if (hand.swaps && landing->place < std::ssize(level.containers[landing->container].items)) {
        sort::swapItems(level, *hand.from, *landing);
    } else {
        sort::moveItem(level, *hand.from, *landing);
    }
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

ItemDrag::ItemDrag(LevelContext& context, const SortLayout& layout, Hand hand, QPointF pointer)
    : context_(context), layout_(layout), hand_(std::move(hand)) {
    if (!context.isEditing()) return;
    std::vector<QPointF> points;
    for (int container = 0; container < layout.size(); ++container) {
        for (int place = 0; place <= highestLandingIn(container); ++place) {
            landings_.emplace_back(sort::Spot{container, place});
            points.push_back(layout.centerOf(container, place));
        }
    }
    if (hand_.from) {
        landings_.emplace_back();
        points.push_back(pointer);
    }
    connect(&forecast_, &DropForecast::changed, this, &ItemDrag::changed);
    forecast_.start(std::move(points), pointer,
                    [before = level(), held = hand_, landings = landings_](int index) -> Level {
                        try {
                            sort::Level after = before;
                            putDown(after, held, landings[index]);
                            return after;
                        } catch (const EditError&) {
                            return before;
                        }
                    });
}

int ItemDrag::highestLandingIn(int container) const {
    return container == std::ssize(level().containers) ? 0
                                                       : sort::highestLanding(level(), container, hand_.from);
}

std::optional<sort::Spot> ItemDrag::landingAt(QPointF point) const {
    const std::optional<int> container = layout_.containerAt(point);
    if (!container) return std::nullopt;
    if (context_.isEditing())
        return sort::Spot{*container,
                          std::clamp(layout_.placeAt(*container, point), 0, highestLandingIn(*container))};
    const std::vector<sort::Pile>& piles = context_.playhead().board()->as<sort::Board>()->piles();
    if (*container == std::ssize(piles) || piles[*container].room() == 0) return std::nullopt;
    return sort::Spot{*container, piles[*container].height};
}

void ItemDrag::drawForecast(Frame& frame) const {
    const double unit = layout_.unit();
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

void ItemDrag::draw(Frame& frame) const {
    const double radius = layout_.ballRadius();
    if (hand_.from) {
        frame.painter.setPen(QPen(look::kMuted, 1, Qt::DashLine));
        frame.painter.setBrush(look::withAlpha(look::kCanvas, 0.8));
        frame.painter.drawEllipse(layout_.centerOf(hand_.from->container, hand_.from->place), radius, radius);
    }
    drawForecast(frame);
    if (!frame.pointer) return;
    const std::optional<sort::Spot> landing = landingAt(*frame.pointer);
    if (landing) {
        frame.painter.setPen(QPen(look::kAccent, 2.5));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawEllipse(layout_.centerOf(landing->container, landing->place), radius + 2,
                                  radius + 2);
    }
    drawBall(frame.painter, *frame.pointer, radius * 0.85, hand_.color ? &*hand_.color : nullptr);
    const auto index = std::ranges::find(landings_, landing) - landings_.begin();
    if (index == std::ssize(landings_)) return;
    const std::optional<SolveResult>& result = forecast_.results()[index];
    const Forecast forecast = result ? forecastOf(*result) : Forecast{{}, "solving…", look::kUndecided};
    drawHandLabel(frame.painter, *frame.pointer - QPointF(0, radius),
                  (landing ? "" : "Remove: ") + forecast.phrase, forecast.fill);
}

void ItemDrag::drop(QPointF point) const {
    const std::optional<sort::Spot> landing = landingAt(point);
    if (context_.isEditing()) {
        context_.toolbox().edit(
            !hand_.from ? "Paint item"
            : landing   ? "Move item"
                        : "Remove item",
            [&](Level& changed) { putDown(std::get<sort::Level>(changed), hand_, landing); });
        return;
    }
    if (!landing) return;
    const sort::Move move{hand_.from->container, landing->container};
    if (const std::optional<Refusal> refusal = context_.playhead().board()->check(move)) {
        emit context_.toolbox().refused("That move is not legal: " + QString::fromUtf8(describe(*refusal)) +
                                        ".");
    } else {
        context_.tryMove(move);
    }
}

}  // namespace sw

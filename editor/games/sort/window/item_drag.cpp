#include "games/sort/window/item_drag.h"

#include <QPainter>

#include "base/edit_error.h"
#include "games/sort/author/container_edits.h"
#include "games/sort/author/item_edits.h"
#include "support/paint/look.h"
#include "window/context/playback.h"
#include "window/design/canvas/surface.h"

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

}  // namespace

ItemDrag::ItemDrag(LevelContext& context, const SortLayout& layout, DropChips& chips, Hand hand,
                   QPointF pointer)
    : context_(context), layout_(layout), chips_(chips), hand_(std::move(hand)) {
    if (!context.isEditing()) return;
    std::vector<DropChips::Drop> drops;
    const auto add = [&](std::optional<sort::Spot> landing) {
        drops.push_back({landing, [held = hand_, landing](Level& level) {
                             putDown(std::get<sort::Level>(level), held, landing);
                         }});
    };
    for (int container = 0; container < layout.size(); ++container) {
        for (int place = 0; place <= highestLandingIn(container); ++place) add(sort::Spot{container, place});
    }
    if (hand_.from) add(std::nullopt);
    chips.start(std::move(drops), pointer);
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

void ItemDrag::draw(Frame& frame) const {
    const double radius = layout_.ballRadius();
    if (hand_.from) {
        frame.painter.setPen(QPen(look::kMuted, 1, Qt::DashLine));
        frame.painter.setBrush(look::withAlpha(look::kCanvas, 0.8));
        frame.painter.drawEllipse(layout_.centerOf(hand_.from->container, hand_.from->place), radius, radius);
    }

    if (!frame.pointer) return;
    const std::optional<sort::Spot> landing = landingAt(*frame.pointer);
    if (landing) {
        frame.painter.setPen(QPen(look::kAccent, 2.5));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawEllipse(layout_.centerOf(landing->container, landing->place), radius + 2,
                                  radius + 2);
    }
    drawBall(frame.painter, *frame.pointer, radius * 0.85, hand_.color ? &*hand_.color : nullptr);
    chips_.drawLabel(frame, *frame.pointer - QPointF(0, radius), landing);
}

void ItemDrag::drop(QPointF point) const {
    const std::optional<sort::Spot> landing = landingAt(point);
    if (context_.isEditing()) {
        context_.toolbox().edit(
            !hand_.from ? tr("Paint item")
            : landing   ? tr("Move item")
                        : tr("Remove item"),
            [&](Level& changed) { putDown(std::get<sort::Level>(changed), hand_, landing); });
        return;
    }
    if (!landing) return;
    const sort::Move move{hand_.from->container, landing->container};
    if (const std::optional<Refusal> refusal = context_.playhead().board()->check(move)) {
        emit context_.toolbox().refused(
            tr("That move is not legal: %1.").arg(QString::fromUtf8(describe(*refusal))));
    } else {
        context_.playback().tryMove(move);
    }
}

}  // namespace sw

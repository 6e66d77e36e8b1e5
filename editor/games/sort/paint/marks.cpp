#include "games/sort/paint/marks.h"

#include <QPainter>

#include "support/paint/badges.h"
#include "support/paint/look.h"

namespace sw {
namespace {

void drawCountedLock(QPainter& painter, QPointF center, double radius, int lock) {
    painter.setPen(QPen(look::kAccent, 1.2));
    painter.setBrush(look::kPanel);
    painter.drawEllipse(center, radius, radius);
    drawPadlock(painter, center - QPointF(0, radius * 0.38), radius * 0.36, look::kAccent);
    const QPointF number = center + QPointF(0, radius * 0.45);
    look::drawText(painter, {number, number}, QString::number(lock), look::kText,
                   look::font(radius * 0.7, QFont::Bold));
}

/// Cloth, bricks or iron around the glass. Over it, they would change the items' colors.
void drawEnclosure(QPainter& painter, const QRectF& tube, const Mark& mark, const QColor& tint) {
    const Property::Marker marker = mark.property->marker;
    const bool isIron = marker != Property::Marker::Curtain && marker != Property::Marker::Plaster;
    const double width = tube.width() * (isIron ? 0.08 : 0.12);
    QPen pen(isIron ? look::kMuted : tint, width, Qt::SolidLine, Qt::FlatCap);
    if (marker == Property::Marker::Plaster) pen.setDashPattern({2.4, 0.5});
    QPainterPath outline = glassOf(tube.adjusted(-width / 3, 0, width / 3, width / 3));
    outline.closeSubpath();
    painter.strokePath(outline, pen);
}

bool isALock(const Mark& mark) {
    using enum Property::Marker;
    const Property::Marker marker = mark.property->marker;
    return marker == Padlock || marker == Curtain || marker == Plaster || marker == Keyhole;
}

struct Disc {
    QPointF center;
    double radius = 0;
};

/// A container's locks stand in a row on its mouth, and a key or a bomb at its item's side.
Disc placeOf(const Mark& mark, const Marks& marks, const SortLayout& layout) {
    if (mark.item >= 0) {
        const double side = mark.property->marker == Property::Marker::Bomb ? -1 : 1;
        return {layout.centerOf(mark.place, mark.item) + QPointF(0.48 * side, 0.22 * side) * layout.unit(),
                layout.unit() * 0.25};
    }
    const auto isBeside = [&](const Mark& each) { return each.place == mark.place && isALock(each); };
    const auto locks = static_cast<double>(std::ranges::count_if(marks, isBeside));
    const auto before = static_cast<double>(std::count_if(marks.data(), &mark, isBeside));
    const QRectF& tube = layout.tube(mark.place);
    const double radius = tube.width() * std::min(0.29, 0.58 / locks);
    return {{tube.center().x() + (2 * before - locks + 1) * radius * 1.05, tube.top() - 0.15 * radius},
            radius};
}

void drawLocks(QPainter& painter, const SortLayout& layout, int container, const Marks& marks,
               const ThemeColors& colors) {
    const QRectF& tube = layout.tube(container);
    using enum Property::Marker;
    for (const Property::Marker marker : {Padlock, Keyhole, Curtain, Plaster}) {
        for (const Mark& mark : marks) {
            if (mark.place == container && mark.property->marker == marker)
                drawEnclosure(painter, tube, mark, tintOf(mark, colors));
        }
    }
    for (const Mark& mark : marks) {
        if (mark.place != container || !isALock(mark)) continue;
        const auto [center, radius] = placeOf(mark, marks, layout);
        mark.property->marker == Property::Marker::Padlock
            ? drawCountedLock(painter, center, radius, mark.value)
            : drawBadge(painter, mark, center, radius, colors);
    }
}

void drawLink(QPainter& painter, Disc from, Disc to, const QColor& tint, double unit) {
    const QPointF way = to.center - from.center;
    const double length = std::hypot(way.x(), way.y());
    if (length < from.radius + to.radius) return;
    // One that leads to a container arches over the mouths between.
    const QPointF bend =
        (from.center + to.center) / 2 +
        (to.radius == 0 ? QPointF(0, -0.7 * unit) : QPointF(way.y(), -way.x()) * (way.x() < 0 ? -0.2 : 0.2));
    const auto onRimOf = [&](Disc disc) {
        return disc.center + (bend - disc.center) * (disc.radius / QLineF(disc.center, bend).length());
    };
    QPainterPath path(onRimOf(from));
    path.quadTo(bend, onRimOf(to));
    const double width = std::clamp(unit * 0.05, 0.8, 2.5);
    painter.strokePath(path,
                       QPen(look::withAlpha(look::kCanvas, 0.55), width * 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(tint, width, Qt::DotLine, Qt::RoundCap));
}

}  // namespace

void drawMarksOn(QPainter& painter, const SortLayout& layout, int container, const sort::Pile& pile,
                 const Marks& marks, const ThemeColors& colors) {
    if (pile.isShut) drawLocks(painter, layout, container, marks, colors);
    drawBadges(painter, marks, container,
               layout.tube(container).bottomRight() - QPointF(0.02, 0.06) * layout.unit(),
               QPointF(0, -0.58) * layout.unit(), colors);
}

void drawCork(QPainter& painter, const QRectF& tube) {
    const double width = tube.width();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xb9, 0x85, 0x4f));
    painter.drawRoundedRect(
        QRectF(tube.left() + 0.1 * width, tube.top() - 0.16 * width, 0.8 * width, 0.3 * width), 0.08 * width,
        0.08 * width);
}

void drawLinksAndItemMarks(QPainter& painter, const SortLayout& layout, const Marks& marks,
                           const ThemeColors& colors) {
    for (const Mark& lock : marks) {
        if (lock.property->type == Property::Type::Containers) {
            const QRectF& other = layout.tube(lock.value);
            drawLink(painter, placeOf(lock, marks, layout), {{other.center().x(), other.top()}, 0},
                     tintOf(lock, colors), layout.unit());
        }
        for (const Mark& key :
             lock.property->type == Property::Type::Name ? std::span(marks) : std::span<const Mark>()) {
            if (key.item >= 0 && key.name == lock.name)
                drawLink(painter, placeOf(lock, marks, layout), placeOf(key, marks, layout),
                         tintOf(lock, colors), layout.unit());
        }
    }
    for (const Mark& mark : marks) {
        if (mark.item < 0) continue;
        const Disc disc = placeOf(mark, marks, layout);
        drawBadge(painter, mark, disc.center, disc.radius, colors);
    }
}

}  // namespace sw

#include "support/paint/badges.h"

#include <QPainter>

#include "support/paint/look.h"

namespace sw {
namespace {

void drawGlyph(QPainter& painter, std::span<const GlyphLine> glyph, QPointF center, double reach,
               const QPen& pen) {
    painter.setPen(pen);
    for (const auto [x1, y1, x2, y2] : glyph)
        painter.drawLine(center + QPointF(x1, -y1) * reach, center + QPointF(x2, -y2) * reach);
}

}  // namespace

QColor tintOf(const Mark& mark, const ThemeColors& colors) {
    // In the order of `kKeyNames`.
    constexpr std::array<QColor, kKeyNames.size()> kKeyTints{
        {{0xf7, 0xc9, 0x48}, {0xd5, 0xdd, 0xe8}, {0xe8, 0x8a, 0x55}, {0x63, 0xd2, 0xa0}}};
    if (mark.property->type == Property::Type::Color)
        return look::colorOf(colors[colorOfValue(mark.value)].color);
    if (!mark.name.empty()) return kKeyTints.at(lookOfKey(mark.name));
    switch (mark.property->marker) {
        case Property::Marker::Grass: return {0x5d, 0xa8, 0x3c};
        case Property::Marker::Plaster: return {0xd9, 0xcf, 0xc0};
        case Property::Marker::Bomb: return {0x1b, 0x1c, 0x21};
        default: return look::kAccent;
    }
}

void drawBadge(QPainter& painter, const Mark& mark, QPointF center, double radius,
               const ThemeColors& colors) {
    using enum Property::Type;
    const Property& property = *mark.property;
    const QColor fill = tintOf(mark, colors);
    const bool isBomb = property.marker == Property::Marker::Bomb;
    if (isBomb) {
        painter.setPen(QPen(look::kText, radius * 0.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(center, center + QPointF(-0.75, -1.15) * radius);
        drawSymbol(painter, Symbol::Star, center + QPointF(-0.8, -1.25) * radius, radius * 0.42,
                   look::kAccent);
    }
    painter.setPen(QPen(isBomb ? look::kFatal.lighter(125) : look::kCanvas, radius * 0.16));
    painter.setBrush(fill);
    painter.drawEllipse(center, radius, radius);
    if (property.type == Count || property.type == CountedItems || property.type == Containers) {
        const QString number = QString::number(mark.value + (property.type == Containers));
        look::drawText(
            painter, {center, center}, number, look::inkOn(fill),
            look::font(radius * std::min(1.3, 2.3 / static_cast<double>(number.size())), QFont::Bold));
    } else if (property.type == Color && radius >= kSmallestMarked * 0.7) {
        drawMark(painter, colors[colorOfValue(mark.value)], center, radius * 0.5);
    } else {
        drawGlyph(painter, property.glyph, center, radius * 0.6,
                  QPen(look::inkOn(fill), radius * 0.19, Qt::SolidLine, Qt::RoundCap));
    }
}

void drawBadges(QPainter& painter, const Marks& marks, int place, QPointF center, QPointF step,
                const ThemeColors& colors) {
    for (const Mark& mark : marks) {
        const Property::Marker marker = mark.property->marker;
        if (mark.place != place || mark.item >= 0 ||
            (marker != Property::Marker::Badge && marker != Property::Marker::Grass))
            continue;
        drawBadge(painter, mark, center, std::hypot(step.x(), step.y()) / 2, colors);
        center += step;
    }
}

QString wordsForMarks(const Marks& marks, int place, const ThemeColors& colors) {
    using enum Property::Type;
    QString words;
    for (const Mark& mark : marks) {
        const Property::Type type = mark.property->type;
        if (mark.place != place || type == Items) continue;
        words += '\n' + QString::fromUtf8(mark.property->label);
        if (mark.item >= 0) words += QObject::tr(" on item %1").arg(mark.item + 1);
        if (type != Flag)
            words += ": " + (type == Color ? QString::fromStdString(colors[colorOfValue(mark.value)].name)
                             : !mark.name.empty() ? QString::fromStdString(mark.name)
                                                  : QString::number(mark.value + (type == Containers)));
    }
    return words;
}

QIcon toolIconOf(const Property& property) {
    if (!property.tool.icon.empty()) return look::icon(QString::fromUtf8(property.tool.icon));
    QPixmap picture(72, 72);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawGlyph(painter, property.glyph, {36, 36}, 24, QPen(look::kText, 5.5, Qt::SolidLine, Qt::RoundCap));
    painter.end();
    return picture;
}

}  // namespace sw

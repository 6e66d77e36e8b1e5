#include "support/paint/phone_card.h"

#include <QObject>
#include <QPainter>
#include <QPainterPath>

#include "games/list_paint.h"
#include "support/paint/thumbnail.h"

namespace sw {
namespace {

constexpr double kPhoneCorner = 11;

}  // namespace

QImage phonePictureOf(const Level& level, const Theme& theme, double pixelRatio) {
    // Drawn large and then reduced, since small pieces leave out their counts and marks.
    constexpr int kLarger = 2;
    const QRectF area({}, kLarger * kPhonePicture);
    QImage image(kLarger * kPhonePicture * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelRatio, pixelRatio);
    QPainterPath outline;
    outline.addRoundedRect(area, kLarger * kPhoneCorner, kLarger * kPhoneCorner);
    painter.setClipPath(outline);
    drawBackdrop(painter, area, theme);
    std::visit([&](const auto& kind) { drawScreen(painter, area.adjusted(10, 18, -10, -14), kind, theme); },
               level);
    painter.end();
    image = image.scaled(kPhonePicture * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

void drawPhoneCard(QPainter& painter, QPointF corner, const QImage& picture, const CardWords& words) {
    const QRectF phone(corner, kPhonePicture);
    if (!picture.isNull()) painter.drawImage(phone, picture);
    painter.setPen(QPen(look::kOutline, 1.5));
    painter.setBrush(picture.isNull() ? QBrush(look::kCanvas) : Qt::NoBrush);
    painter.drawRoundedRect(phone, kPhoneCorner, kPhoneCorner);

    const QRectF first(phone.left() + 3, phone.bottom() + 3, phone.width() - 6, 18);
    const QFont bold = look::font(13, QFont::DemiBold);
    const QFont small = look::font(11);
    look::drawText(painter, first, words.label, look::kText, bold, Qt::AlignLeft | Qt::AlignVCenter);
    const QString target = words.target ? QObject::tr(" for %1").arg(look::percent(*words.target)) : "";
    look::drawText(painter, first, target, look::kMuted, small, Qt::AlignRight | Qt::AlignVCenter);
    if (words.winRate)
        look::drawText(painter, first.adjusted(0, 0, -QFontMetricsF(small).horizontalAdvance(target), 0),
                       look::winRate(*words.winRate), look::kText, bold, Qt::AlignRight | Qt::AlignVCenter);
    look::drawText(painter, first.translated(0, 16),
                   QFontMetricsF(small).elidedText(words.detail, Qt::ElideRight, first.width()),
                   words.isWarning ? look::kAccent : look::kMuted, small, Qt::AlignLeft | Qt::AlignVCenter);
}

}  // namespace sw

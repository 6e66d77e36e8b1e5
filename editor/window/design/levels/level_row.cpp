#include "window/design/levels/level_row.h"

#include <QPainter>

#include "support/paint/look.h"
#include "window/design/levels/pack_model.h"

namespace sw {

QSize LevelRow::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {140, PackModel::kThumbnailSize.height() + 10};
}

void LevelRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const QRectF row =
        QRectF(option.rect).adjusted(index.data(PackModel::VariantRole).toBool() ? 22 : 4, 1, -4, -1);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter->setPen(isSelected ? QPen(look::withAlpha(look::kAccent, option.widget->hasFocus() ? 1 : 0.55))
                               : Qt::NoPen);
    painter->setBrush(isSelected || option.state.testFlag(QStyle::State_MouseOver) ? QBrush(look::kRaised)
                                                                                   : Qt::NoBrush);
    painter->drawRoundedRect(row.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

    const QRectF picture(row.topLeft() + QPointF(4, 4), PackModel::kThumbnailSize);
    const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>();
    painter->setPen(Qt::NoPen);
    painter->setBrush(look::kCanvas);
    painter->drawRoundedRect(picture, 5, 5);
    painter->drawImage(picture.topLeft(), thumbnail);
    if (thumbnail.isNull()) look::drawText(*painter, picture, "!", look::kFatal, look::font(22, QFont::Bold));

    const QString chapter = index.data(PackModel::ChapterRole).toString();
    const QRectF upper(picture.right() + 9, row.top() + (chapter.isEmpty() ? 8 : 15),
                       row.right() - picture.right() - 13, 19);
    const auto write = [&](const QRectF& box, const QString& text, const QColor& color, const QFont& font,
                           Qt::TextElideMode cut = Qt::ElideMiddle) {
        look::drawText(*painter, box, QFontMetricsF(font).elidedText(text, cut, box.width()), color, font,
                       Qt::AlignVCenter | Qt::TextSingleLine);
    };
    if (!chapter.isEmpty())
        painter->fillRect(QRectF(row.left(), option.rect.top(), row.width(), 1), look::kOutline);
    write(upper.translated(0, -14), chapter.toUpper(), look::kAccent, look::font(9, QFont::DemiBold));
    write(upper, index.data(PackModel::NumberRole).toString() + ". " + index.data().toString(), look::kText,
          look::font(13, QFont::Medium));
    write(upper.adjusted(17, 19, 0, 19), index.data(PackModel::SummaryRole).toString(), look::kMuted,
          look::font(11), Qt::ElideRight);
    static const std::array kBadges{look::icon("pending"), look::icon("sound"), look::icon("warning"),
                                    look::icon("error")};
    kBadges.at(index.data(PackModel::BadgeRole).toInt())
        .paint(painter, QRect(upper.bottomLeft().toPoint() + QPoint(0, 3), QSize(13, 13)));
    if (index.data(PackModel::ModifiedRole).toBool()) {
        painter->setPen(QPen(look::kPanel, 2));
        painter->setBrush(look::kAccent);
        painter->drawEllipse(picture.topRight() + QPointF(-3, 3), 5, 5);
    }
    painter->restore();
}

void LevelRow::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                    const QModelIndex& /*index*/) const {
    editor->setGeometry(option.rect.adjusted(PackModel::kThumbnailSize.width() + 12, 6, -8, -25));
}

void LevelRow::setEditorData(QWidget* editor, const QModelIndex& index) const {
    // Only once: the view asks again whenever analysis updates the row, which would reset text and selection.
    if (editor->property("isFilled").toBool()) return;
    editor->setProperty("isFilled", true);
    QStyledItemDelegate::setEditorData(editor, index);
}

}  // namespace sw

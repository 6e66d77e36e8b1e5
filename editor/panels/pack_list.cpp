#include "panels/pack_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "paint/look.h"

namespace sw {
namespace {

class LevelRow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {140, PackModel::kThumbnailSize.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF row = QRectF(option.rect).adjusted(4, 1, -4, -1);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(isSelected ? QPen(look::withAlpha(look::kAccent, 0.8)) : Qt::NoPen);
        painter->setBrush(isSelected || option.state.testFlag(QStyle::State_MouseOver) ? QBrush(look::kRaised)
                                                                                       : Qt::NoBrush);
        painter->drawRoundedRect(row.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);

        const QRectF picture(row.topLeft() + QPointF(4, 4), PackModel::kThumbnailSize);
        const auto thumbnail = index.data(Qt::DecorationRole).value<QImage>();
        painter->setPen(Qt::NoPen);
        painter->setBrush(look::kCanvas);
        painter->drawRoundedRect(picture, 5, 5);
        painter->drawImage(picture.topLeft(), thumbnail);
        if (thumbnail.isNull())
            look::drawText(*painter, picture, "!", look::kFatal, look::font(22, QFont::Bold));

        const QRectF upper(picture.right() + 9, row.top() + 8, row.right() - picture.right() - 13, 19);
        const auto write = [&](const QRectF& box, const QString& text, const QColor& color,
                               const QFont& font) {
            look::drawText(*painter, box, QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()),
                           color, font, Qt::AlignVCenter | Qt::TextSingleLine);
        };
        write(upper, QString("%1  ").arg(index.row() + 1) + index.data().toString(), look::kText,
              look::font(13, QFont::Medium));
        write(upper.translated(0, 19), index.data(PackModel::kSummaryRole).toString(), look::kMuted,
              look::font(11));
        if (index.data(PackModel::kModifiedRole).toBool()) {
            painter->setPen(QPen(look::kPanel, 2));
            painter->setBrush(look::kAccent);
            painter->drawEllipse(picture.topRight() + QPointF(-3, 3), 5, 5);
        }
        painter->restore();
    }
};

}  // namespace

PackList::PackList() {
    setAccessibleName("Levels");
    setModel(&levels_);
    setItemDelegate(new LevelRow(this));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (current.isValid()) emit chosen(current.row());
    });
}

}  // namespace sw

#include "window/design/levels/pack_list.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "support/paint/look.h"

namespace sw {
namespace {

/// A drag this near to the top or the bottom scrolls.
constexpr int kEdge = 28;

/// Draws a row of a PackModel: thumbnail, number, name and badges.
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
        const QRectF row =
            QRectF(option.rect).adjusted(index.data(PackModel::VariantRole).toBool() ? 22 : 4, 1, -4, -1);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(isSelected
                            ? QPen(look::withAlpha(look::kAccent, option.widget->hasFocus() ? 1 : 0.55))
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
        if (thumbnail.isNull())
            look::drawText(*painter, picture, "!", look::kFatal, look::font(22, QFont::Bold));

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
        write(upper, index.data(PackModel::NumberRole).toString() + ". " + index.data().toString(),
              look::kText, look::font(13, QFont::Medium));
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

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(PackModel::kThumbnailSize.width() + 12, 6, -8, -25));
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        // Only once: the view asks again whenever analysis updates the row, which would reset text and
        // selection.
        if (editor->property("isFilled").toBool()) return;
        editor->setProperty("isFilled", true);
        QStyledItemDelegate::setEditorData(editor, index);
    }
};

}  // namespace

PackList::PackList(PackContext& pack, GameEditors games) : pack_(pack), levels_(pack, games) {
    setAccessibleName(tr("Levels"));
    setModel(&levels_);
    setItemDelegate(new LevelRow(this));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setBackgroundRole(QPalette::Window);

    // Otherwise each new filtering would scroll back to the current level.
    setAutoScroll(false);
    new ChoiceLink(pack, levels_, *selectionModel());
    connect(&pack, &PackContext::choiceChanged, this, [this] { scrollTo(currentIndex()); });
    connect(&levels_, &PackModel::modelReset, this, &PackList::endDrag);
    connect(&edgeScroll_, &QTimer::timeout, this, [this] {
        const int beyond =
            pointer_.y() - std::clamp(pointer_.y(), kEdge, std::max(kEdge, viewport()->height() - kEdge));
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
        aimAt(pointer_);
    });
}

bool PackList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // Elsewhere these keys belong to the replay.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Home || key == Qt::Key_End) event->accept();
    }
    return QListView::event(event);
}

void PackList::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    const bool mayDrag =
        event->button() == Qt::LeftButton && !event->modifiers() && indexAt(event->pos()).isValid();
    pressedAt_ = mayDrag ? std::optional(event->pos()) : std::nullopt;
}

void PackList::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons()) QListView::mouseMoveEvent(event);
    if (!pressedAt_ ||
        (!gap_ && (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    if (!gap_) edgeScroll_.start(30);
    viewport()->setCursor(Qt::ClosedHandCursor);
    aimAt(event->pos());
}

void PackList::aimAt(QPoint point) {
    pointer_ = point;
    gap_ =
        std::clamp(qRound(1.0 * (point.y() + verticalOffset()) / sizeHintForRow(0)), 0, levels_.rowCount());
    viewport()->update();
}

void PackList::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> gap = gap_;
    endDrag();
    if (!gap) return QListView::mouseReleaseEvent(event);
    pack_.pack().move(pack_.selection(),
                      *gap < levels_.rowCount() ? levels_.levelAt(*gap) : levels_.levelAt(*gap - 1) + 1);
}

void PackList::keyPressEvent(QKeyEvent* event) {
    gap_ && event->key() == Qt::Key_Escape ? endDrag() : QListView::keyPressEvent(event);
}

void PackList::endDrag() {
    pressedAt_.reset();
    gap_.reset();
    edgeScroll_.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

void PackList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    if (gap_)
        painter.fillRect(6, std::max(0, *gap_ * sizeHintForRow(0) - verticalOffset() - 1),
                         viewport()->width() - 12, 3, look::kAccent);
    if (levels_.rowCount() == 0)
        look::drawText(painter, viewport()->rect(),
                       pack_.size() == 0 ? tr("No levels yet") : tr("No level matches"), look::kMuted,
                       look::font(12));
}

}  // namespace sw

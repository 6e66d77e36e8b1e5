#include "window/design/levels/pack_list.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include "support/paint/look.h"
#include "window/design/levels/level_row.h"

namespace sw {

namespace {

/// A drag this near to the top or the bottom scrolls.
constexpr int kEdge = 28;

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

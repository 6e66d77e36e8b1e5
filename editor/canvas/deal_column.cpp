#include "canvas/deal_column.h"

#include <QPainter>

#include "paint/hex_picture.h"
#include "paint/look.h"
#include "search/hex/promise.h"

namespace sw {
namespace {

constexpr int kColumns = 3;
constexpr double kBoxWidth = 42;
constexpr double kBoxHeight = 48;
constexpr double kPadding = 8;
constexpr double kTitle = 24;
constexpr double kGoalHeight = 36;

int rowsFor(int stacks) {
    return (stacks + kColumns - 1) / kColumns;
}

void drawTitle(QPainter& painter, const QRectF& column, double top, const QString& title,
               const QString& figure) {
    const QRectF line(column.left() + kPadding, top, column.width() - 2 * kPadding, kTitle);
    look::drawText(painter, line, title, look::kMuted, look::font(11, QFont::DemiBold), Qt::AlignVCenter);
    look::drawText(painter, line, figure, look::kText, look::font(11), Qt::AlignVCenter | Qt::AlignRight);
}

QString describe(hex::Runs stack, const Palette& palette) {
    QStringList runs;
    for (const hex::Run& run : stack)
        runs.prepend(QString::number(run.count) + " " + QString::fromStdString(palette.name(run.color)));
    return runs.join(" on ");
}

}  // namespace

QRectF DealColumn::arrange(const QRectF& area) {
    area_ = area.adjusted(area.width() - kColumns * kBoxWidth - 2 * kPadding, 0, 0, 0);
    trayTop_ = area_.top() + kGoalHeight + kTitle;
    queueTop_ = trayTop_ + rowsFor(board().tray().size()) * kBoxHeight + kTitle;

    const bool isEditing = bench_.isEditing();
    const int dealt = board().dealer().queuePosition();
    // While editing, one place more takes a new stack.
    const int toCome = static_cast<int>(bench_.hexLevel()->queue.size()) - dealt + isEditing;
    const int rowsInView = std::max(1, static_cast<int>((area_.bottom() - queueTop_ - kTitle) / kBoxHeight));
    firstRow_ = std::max(0, std::min(firstRow_, rowsFor(toCome) - rowsInView));
    queuedBoxes_.clear();
    for (int slot = 0; isEditing && slot < dealt; ++slot)
        queuedBoxes_.emplace_back(hex::Queued{slot}, boxOf(slot, trayTop_));
    for (int place = 0; place < std::min(rowsInView * kColumns, toCome - firstRow_ * kColumns); ++place) {
        queuedBoxes_.emplace_back(hex::Queued{dealt + firstRow_ * kColumns + place}, boxOf(place, queueTop_));
    }
    return area.adjusted(0, 0, -area_.width(), 0);
}

QRectF DealColumn::boxOf(int place, double top) const {
    const int row = place / kColumns;
    return {area_.left() + kPadding + place % kColumns * kBoxWidth, top + row * kBoxHeight, kBoxWidth,
            kBoxHeight};
}

void DealColumn::draw(Frame& frame) const {
    frame.painter.fillRect(area_, look::mix(look::kCanvas, look::kPanel, 0.5));
    drawGoal(frame);
    drawTray(frame);
    drawQueue(frame);
}

void DealColumn::drawGoal(Frame& frame) const {
    const hex::Field& field = board().field();
    const hex::Goal& goal = board().layout().goal;
    const bool isPlainCount = goal.colors.empty() && !goal.obstacles;
    const double share = hex::goalShare(field);
    drawTitle(frame.painter, area_, area_.top() + 2, "Goal",
              isPlainCount ? QString("%1 / %2").arg(field.cleared()).arg(goal.tiles) : look::percent(share));
    const QRectF bar(area_.left() + kPadding, area_.top() + kTitle + 3, area_.width() - 2 * kPadding, 5);
    frame.painter.setPen(Qt::NoPen);
    for (const auto& [part, color] : {std::pair(1.0, look::kRaised), std::pair(share, look::kAccent)}) {
        frame.painter.setBrush(color);
        frame.painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(bar.width() * part, bar.height())), 2, 2);
    }
    QStringList parts;
    if (goal.tiles > 0) parts << QString("%1 of %2 tiles cleared").arg(field.cleared()).arg(goal.tiles);
    for (const auto& [color, tiles] : goal.colors) {
        parts << QString("%1 of %2 ").arg(field.cleared(color)).arg(tiles) +
                     QString::fromStdString(bench_.pigments()[color].name);
    }
    if (goal.obstacles) parts << look::counted(field.obstacleLayers(), "layer") + " of wood and ice left";
    frame.offer({area_.topLeft(), QSizeF(area_.width(), kGoalHeight)}, parts.join('\n'));
}

void DealColumn::drawTray(Frame& frame) const {
    drawTitle(frame.painter, area_, trayTop_ - kTitle, "Tray", {});
    for (int slot = 0; slot < board().tray().size(); ++slot) {
        const QRectF box = boxOf(slot, trayTop_);
        const hex::Runs stack = board().tray()[slot];
        if (!stack.empty()) {
            frame.offer(box,
                        QString("Slot %1: ").arg(slot + 1) +
                            describe(stack, bench_.hexLevel()->info.palette) + "\nClick to see its heatmap",
                        [this, slot] { bench_.setTraySlot(slot); });
        }
        frame.painter.setPen(slot == bench_.traySlot() && !stack.empty() ? QPen(look::kAccent, 1.5)
                                                                         : QPen(Qt::NoPen));
        frame.painter.setBrush(look::kRaised);
        frame.painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 7, 7);
        drawStack(frame.painter, box.center(), kStackRadius, stack, bench_.pigments());
    }
}

void DealColumn::drawQueue(Frame& frame) const {
    const hex::Level& level = *bench_.hexLevel();
    const int dealt = board().dealer().queuePosition();
    drawTitle(frame.painter, area_, queueTop_ - kTitle, "Queue",
              look::counted(std::ssize(level.queue) - dealt, "stack"));
    for (const auto& [queued, box] : queuedBoxes_) {
        if (queued.index < dealt) continue;
        if (queued.index < std::ssize(level.queue)) {
            const hex::Runs stack = board().layout().queue[queued.index];
            frame.offer(box, QString("Queued stack %1: ").arg(queued.index + 1) +
                                 describe(stack, level.info.palette));
            drawStack(frame.painter, box.center(), kStackRadius, stack, bench_.pigments());
            continue;
        }
        frame.offer(box, "Drop a color here to queue a new stack");
        frame.painter.setPen(QPen(look::kOutline, 1.2, Qt::DashLine));
        frame.painter.setBrush(Qt::NoBrush);
        frame.painter.drawPolygon(hexagonAt(box.center(), kStackRadius * 0.75));
        drawSymbol(frame.painter, Symbol::Plus, box.center(), 5, look::kOutline);
    }
    const bool hasMore =
        !queuedBoxes_.empty() && queuedBoxes_.back().first.index + 1 < std::ssize(level.queue);
    const QString after = hasMore ? "Scroll for more" : level.spawn ? "Then dealt at random" : "";
    look::drawText(frame.painter, {area_.left(), area_.bottom() - kTitle, area_.width(), kTitle}, after,
                   look::kMuted, look::font(11));
}

std::optional<int> DealColumn::traySlotAt(QPointF point) const {
    for (int slot = 0; slot < board().tray().size(); ++slot) {
        if (boxOf(slot, trayTop_).contains(point)) return slot;
    }
    return std::nullopt;
}

std::optional<hex::Queued> DealColumn::queuedAt(QPointF point) const {
    for (const auto& [queued, box] : queuedBoxes_) {
        if (box.contains(point)) return queued;
    }
    return std::nullopt;
}

std::optional<QPointF> DealColumn::centerOf(hex::Queued stack) const {
    for (const auto& [queued, box] : queuedBoxes_) {
        if (queued == stack) return box.center();
    }
    return std::nullopt;
}

}  // namespace sw

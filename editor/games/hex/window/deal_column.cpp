#include "games/hex/window/deal_column.h"

#include <QPainter>

#include "games/hex/author/cell_edits.h"
#include "games/hex/paint/picture.h"
#include "support/paint/look.h"
#include "window/context/heatmap.h"

namespace sw {
namespace {

constexpr int kColumns = 3;
constexpr double kBoxWidth = 42;
constexpr double kBoxHeight = 48;
constexpr double kColumnPadding = 8;
constexpr double kColumnTitle = 24;
constexpr double kGoalHeight = 36;
constexpr double kTierHeight = 21;
constexpr int kTiersInView = 4;

int rowsFor(int stacks) {
    return (stacks + kColumns - 1) / kColumns;
}

void drawTitle(QPainter& painter, const QRectF& column, double top, const QString& title,
               const QString& figure) {
    const QRectF line(column.left() + kColumnPadding, top, column.width() - 2 * kColumnPadding, kColumnTitle);
    look::drawText(painter, line, title, look::kMuted, look::font(11, QFont::DemiBold), Qt::AlignVCenter);
    look::drawText(painter, line, figure, look::kText, look::font(11), Qt::AlignVCenter | Qt::AlignRight);
}

QString describe(hex::Runs stack, const Palette& palette) {
    QStringList runs;
    for (const hex::Run& run : stack)
        runs.prepend(QString::number(run.count) + " " + QString::fromStdString(palette.name(run.color)));
    return runs.join(QObject::tr(" on "));
}

}  // namespace

QRectF DealColumn::arrange(const QRectF& area) {
    area_ = area.adjusted(area.width() - kColumns * kBoxWidth - 2 * kColumnPadding, 0, 0, 0);
    trayTop_ = area_.top() + kGoalHeight + kColumnTitle;
    queueTop_ = trayTop_ + rowsFor(board().tray().size()) * kBoxHeight + kColumnTitle;
    const int tiers = tierCount() + context_.isEditing();
    const int tiersInView = std::min(tiers, kTiersInView);
    tiersTop_ =
        std::max(queueTop_ + kBoxHeight, area_.bottom() - kColumnTitle - tiersInView * kTierHeight - 4);

    stops_ = {{hex::TheGoal{}, {area_.left() + 2, area_.top() + 2, area_.width() - 4, kGoalHeight}}};
    arrangeQueue();
    firstTier_ = std::clamp(firstTier_, 0, tiers - tiersInView);
    for (int row = 0; row < tiersInView; ++row) {
        stops_.push_back({hex::TierAt{firstTier_ + row},
                          {area_.left() + kColumnPadding, tiersTop_ + kColumnTitle + row * kTierHeight,
                           kColumns * kBoxWidth, kTierHeight}});
    }
    return area.adjusted(0, 0, -area_.width(), 0);
}

void DealColumn::arrangeQueue() {
    const bool isEditing = context_.isEditing();
    const int dealt = board().dealer().queuePosition();
    const int toCome = static_cast<int>(level().queue.size()) - dealt + isEditing;
    rowsInView_ = std::max(1, static_cast<int>((tiersTop_ - queueTop_) / kBoxHeight));
    firstRow_ = std::max(0, std::min(firstRow_, rowsFor(toCome) - rowsInView_));
    for (int slot = 0; isEditing && slot < dealt; ++slot)
        stops_.push_back({hex::Queued{slot}, boxOf(slot, trayTop_)});
    for (int place = 0; place < std::min(rowsInView_ * kColumns, toCome - firstRow_ * kColumns); ++place)
        stops_.push_back({hex::Queued{dealt + firstRow_ * kColumns + place}, boxOf(place, queueTop_)});
}

void DealColumn::scrollTo(const Part& part) {
    // With the next one in view too, so that the arrow keys can go on.
    const auto keepInView = [](int& first, int row, int inView) {
        const int margin = inView > 2 ? 1 : 0;
        first = std::clamp(first, row + 1 + margin - inView, row - margin);
    };
    const int dealt = board().dealer().queuePosition();
    if (const auto* queued = std::get_if<hex::Queued>(&part); queued && queued->index >= dealt)
        keepInView(firstRow_, (queued->index - dealt) / kColumns, rowsInView_);
    if (const auto* tier = std::get_if<hex::TierAt>(&part)) keepInView(firstTier_, tier->index, kTiersInView);
}

QRectF DealColumn::boxOf(int place, double top) const {
    const int row = place / kColumns;
    return {area_.left() + kColumnPadding + place % kColumns * kBoxWidth, top + row * kBoxHeight, kBoxWidth,
            kBoxHeight};
}

void DealColumn::draw(Frame& frame) const {
    frame.painter.fillRect(area_, look::mix(look::kCanvas, look::kPanel, 0.5));
    frame.offer(area_, {});
    drawGoal(frame);
    drawTray(frame);
    const int dealt = board().dealer().queuePosition();
    const int toCome = static_cast<int>(level().queue.size()) - dealt;
    const int inView = rowsInView_ * kColumns;
    const int first = firstRow_ * kColumns;
    drawTitle(frame.painter, area_, queueTop_ - kColumnTitle, tr("Queue"),
              toCome > inView
                  ? tr("%1–%2 of %3").arg(first + 1).arg(std::min(toCome, first + inView)).arg(toCome)
                  : look::counted(toCome, look::Unit::Stack));
    if (tierCount() + context_.isEditing() > 0)
        drawTitle(frame.painter, area_, tiersTop_, tr("Then dealt"),
                  tierCount() > 0 ? look::counted(tierCount(), look::Unit::Tier) : tr("nothing"));
    for (const auto& [part, box] : stops_) {
        if (const auto* queued = std::get_if<hex::Queued>(&part); queued && queued->index >= dealt)
            drawQueued(frame, queued->index, box);
        if (const auto* tier = std::get_if<hex::TierAt>(&part)) drawTier(frame, tier->index, box);
    }
}

void DealColumn::drawGoal(Frame& frame) const {
    const hex::Field& field = board().field();
    const hex::Goal& goal = board().layout().goal;
    const bool isPlainCount = goal.needsOnlyTiles();
    const double share = field.goalShare();
    drawTitle(frame.painter, area_, area_.top() + 2, tr("Goal"),
              isPlainCount ? QString("%1 / %2").arg(field.cleared()).arg(goal.tiles) : look::percent(share));
    const QRectF bar(area_.left() + kColumnPadding, area_.top() + kColumnTitle + 3,
                     area_.width() - 2 * kColumnPadding, 5);
    frame.painter.setPen(Qt::NoPen);
    for (const auto& [part, color] : {std::pair(1.0, look::kRaised), std::pair(share, look::kAccent)}) {
        frame.painter.setBrush(color);
        frame.painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(bar.width() * part, bar.height())), 2, 2);
    }
    QStringList parts;
    if (goal.tiles > 0) parts << tr("%1 of %2 tiles cleared").arg(field.cleared()).arg(goal.tiles);
    for (const auto& [color, tiles] : goal.colors) {
        parts << tr("%1 of %2 ").arg(field.cleared(color)).arg(tiles) +
                     QString::fromStdString(context_.colors()[color].name);
    }
    if (goal.points > 0) parts << tr("%1 of %2 points").arg(field.points()).arg(goal.points);
    if (goal.obstacles)
        parts << tr("%1 of obstacles left")
                     .arg(look::counted(field.obstacleLayers() + field.grassLayers(), look::Unit::Layer));
    for (const hex::Obstacle obstacle : {hex::Wood, hex::Ice, hex::Grass}) {
        if (!goal.obstacles && goal.freed[obstacle] > 0)
            parts << tr("%1 of %2 cells freed of ").arg(field.freed()[obstacle]).arg(goal.freed[obstacle]) +
                         QString::fromUtf8(hex::kObstacleNames[obstacle]);
    }
    if (context_.isEditing()) parts << tr("Click to change it, or drop a color here to ask for that");
    QPointF mark(area_.left() + 46, area_.top() + 2 + kColumnTitle / 2);
    for (const auto& [color, tiles] : goal.colors) {
        if (mark.x() < area_.right() - 44) drawBall(frame.painter, mark, 6, &context_.colors()[color]);
        mark.rx() += 13;
    }
    frame.offer({area_.topLeft(), QSizeF(area_.width(), kGoalHeight)}, parts.join('\n'));
}

void DealColumn::drawTray(Frame& frame) const {
    drawTitle(frame.painter, area_, trayTop_ - kColumnTitle, tr("Tray"), {});
    for (int slot = 0; slot < board().tray().size(); ++slot) {
        const QRectF box = boxOf(slot, trayTop_);
        const hex::Runs stack = board().tray()[slot];
        if (!stack.empty()) {
            frame.offer(box,
                        tr("%1%2\nClick to see its heatmap")
                            .arg(tr("Slot %1: ").arg(slot + 1),
                                 describe(stack, context_.levelAs<hex::Level>()->info.palette)),
                        [this, slot] { context_.heatmap().setTraySlot(slot); });
        }
        frame.painter.setPen(slot == context_.heatmap().traySlot() && !stack.empty()
                                 ? QPen(look::kAccent, 1.5)
                                 : QPen(Qt::NoPen));
        frame.painter.setBrush(look::kRaised);
        frame.painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 7, 7);
        drawStack(frame.painter, box.center(), kStackRadius, hex::topsOf(level()), stack, context_.colors());
    }
}

void DealColumn::drawQueued(Frame& frame, int index, const QRectF& box) const {
    if (index < std::ssize(level().queue)) {
        const hex::Runs stack = board().layout().queue[index];
        frame.offer(box, tr("Queued stack %1: ").arg(index + 1) + describe(stack, level().info.palette));
        drawStack(frame.painter, box.center(), kStackRadius, hex::topsOf(level()), stack, context_.colors());
        return;
    }
    frame.offer(box, tr("Drop a color here to queue a new stack"));
    frame.painter.setPen(QPen(look::kOutline, 1.2, Qt::DashLine));
    frame.painter.setBrush(Qt::NoBrush);
    frame.painter.drawPolygon(hexagonAt(box.center(), kStackRadius * 0.75, hex::topsOf(level())));
    drawSymbol(frame.painter, Symbol::Plus, box.center(), 5, look::kOutline);
}

void DealColumn::drawTier(Frame& frame, int index, const QRectF& box) const {
    const bool isNew = index == tierCount();
    frame.painter.setPen(isNew ? QPen(look::kOutline, 1.2, Qt::DashLine) : QPen(Qt::NoPen));
    frame.painter.setBrush(isNew ? QBrush() : look::kRaised);
    frame.painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 6, 6);
    if (isNew) {
        frame.offer(box, tr("Drop a color here to start a spawn phase, which deals stacks at random"));
        drawSymbol(frame.painter, Symbol::Plus, box.center(), 4.5, look::kOutline);
        return;
    }
    const hex::Tier& tier = level().spawn->tiers[index];
    frame.offer(
        box,
        tr("Phase %1, from %2 cleared: stacks of %3 to %4 tiles\nClick to change it, or drop a color here")
            .arg(index + 1)
            .arg(look::counted(tier.from, look::Unit::Tile))
            .arg(tier.minHeight)
            .arg(tier.maxHeight));
    look::drawText(frame.painter, box.adjusted(6, 0, 0, 0), QString::number(tier.from), look::kMuted,
                   look::font(10), Qt::AlignVCenter);
    const double pitch = std::min(14.0, (box.width() - 44) / static_cast<double>(tier.colors.size()));
    QPointF center(box.left() + 42, box.center().y());
    for (const ColorId color : tier.colors) {
        if (hex::weightOf(tier, color) > 0) drawBall(frame.painter, center, 6.5, &context_.colors()[color]);
        center.rx() += pitch;
    }
}

std::optional<int> DealColumn::traySlotAt(QPointF point) const {
    for (int slot = 0; slot < board().tray().size(); ++slot) {
        if (boxOf(slot, trayTop_).contains(point)) return slot;
    }
    return std::nullopt;
}

}  // namespace sw

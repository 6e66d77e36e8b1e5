#include "window/widgets/drawn_widget.h"

#include <algorithm>

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "support/paint/look.h"

namespace sw {

bool Frame::offer(const QRectF& box, const QString& tip, std::function<void()> click) {
    hotspots.push_back({box, tip, std::move(click)});
    return isOver(box);
}

DrawnWidget::DrawnWidget() {
    setMouseTracking(true);
}

void DrawnWidget::refresh() {
    isStale_ = true;
    update();
}

void DrawnWidget::catchUp() {
    if (!isStale_) return;
    QImage nowhere(1, 1, QImage::Format_ARGB32_Premultiplied);
    drawOn(nowhere);
}

const std::vector<Hotspot>& DrawnWidget::hotspots() {
    catchUp();
    return hotspots_;
}

std::optional<Hotspot> DrawnWidget::hotspotAt(QPointF point) {
    catchUp();
    const auto top = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                  [point](const Hotspot& spot) { return spot.box.contains(point); });
    return top == hotspots_.rend() ? std::nullopt : std::optional(*top);
}

void DrawnWidget::clickAt(QPointF point) {
    if (const std::optional<Hotspot> spot = hotspotAt(point); spot && spot->click) spot->click();
}

bool DrawnWidget::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Hotspot spot = hotspotAt(help->pos()).value_or(Hotspot());
        QToolTip::showText(help->globalPos(), look::plainTip(spot.tip), this, spot.box.toAlignedRect());
        return true;
    }
    if (event->type() == QEvent::Leave) pointer_.reset();
    if (event->type() == QEvent::Leave || event->type() == QEvent::Resize) refresh();
    return QWidget::event(event);
}

void DrawnWidget::paintEvent(QPaintEvent* /*event*/) {
    drawOn(*this);
}

void DrawnWidget::drawOn(QPaintDevice& device) {
    if (std::exchange(isStale_, false)) arrange();
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    hotspots_.clear();
    Frame frame{painter, pointer_, hotspots_};
    draw(frame);
}

void DrawnWidget::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    const std::optional<Hotspot> spot = hotspotAt(*pointer_);
    setCursor(spot && spot->click ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void DrawnWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) clickAt(event->position());
}

}  // namespace sw

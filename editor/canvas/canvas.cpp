#include "canvas/canvas.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include "paint/look.h"

namespace sw {

Canvas::Canvas(Workbench& bench) : bench_(bench), sort_(bench), hex_(bench) {
    setAccessibleName("Canvas");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 260);
    for (const Surface* kind : std::initializer_list<const Surface*>{&sort_, &hex_}) {
        connect(kind, &Surface::changed, this, &Canvas::refresh);
        connect(kind, &Surface::refused, this, &Canvas::refused);
    }
    // What is in the hand belongs to the board that it was taken from.
    connect(&bench, &Workbench::levelChanged, this, &Canvas::endGesture);
    connect(&bench, &Workbench::modeChanged, this, &Canvas::endGesture);
    connect(&bench.playhead(), &Playhead::stepped, this, &Canvas::endGesture);
    connect(&bench.playhead(), &Playhead::lineChanged, this, &Canvas::refresh);
    connect(&bench, &Workbench::choiceChanged, this, &Canvas::refresh);
    connect(&bench.lineStudy(), &LineStudy::changed, this, &Canvas::refresh);
    connect(&bench.placementStudy(), &TrialStudy::changed, this, &Canvas::refresh);
}

Surface* Canvas::surface() {
    if (bench_.sortLevel()) return &sort_;
    return bench_.hexLevel() ? &hex_ : nullptr;
}

QPointF Canvas::centerOf(sort::Spot spot) {
    catchUp();
    return sort_.layout().centerOf(spot.container, spot.place);
}

std::optional<QPointF> Canvas::centerOf(hex::Site site) {
    catchUp();
    return hex_.centerOf(site);
}

void Canvas::arrange() {
    if (surface()) surface()->arrange(strip_.arrange(rect(), bench_.pigments()));
}

void Canvas::draw(Frame& frame) {
    frame.painter.fillRect(rect(), look::kCanvas);
    if (!surface()) {
        const QString text = bench_.document()
                                 ? "This level cannot be opened.\n\n" + bench_.document()->error()
                                 : "This pack has no levels yet.\nAdd one from the Level menu.";
        look::drawText(frame.painter, rect().adjusted(40, 0, -40, 0), text, look::kMuted, look::font(14),
                       Qt::AlignCenter | Qt::TextWordWrap);
        return;
    }
    strip_.draw(frame, brush_);
    surface()->draw(frame);
    if (brush_ && frame.pointer && !isDragging_)
        drawBall(frame.painter, *frame.pointer + QPointF(16, 20), 8, &*brush_);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && surface()) pressedAt_ = event->position();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    DrawnWidget::mouseMoveEvent(event);
    if (pressedAt_ &&
        (event->position() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        startDrag(*std::exchange(pressedAt_, std::nullopt), event->modifiers());
    }
    if (!isDragging_) return;
    setCursor(Qt::ClosedHandCursor);
    surface()->carryTo(event->position());
}

void Canvas::startDrag(QPointF from, Qt::KeyboardModifiers modifiers) {
    const std::optional<Pigment> pigment = strip_.pigmentAt(from);
    if (pigment) takeColor(*pigment, from);
    isDragging_ = pigment || surface()->pickUp(from, modifiers);
}

void Canvas::takeColor(const Pigment& pigment, QPointF point) {
    bench_.startEditing();
    catchUp();
    surface()->hold(pigment, point);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    catchUp();
    if (isDragging_) {
        surface()->drop(event->position());
    } else if (pressedAt_) {
        click(event->position());
    }
    endGesture();
}

void Canvas::click(QPointF point) {
    if (const std::optional<Pigment> pigment = strip_.pigmentAt(point)) {
        brush_ = brush_ && brush_->name == pigment->name ? std::nullopt : pigment;
        if (brush_) bench_.startEditing();
        return;
    }
    if (brush_ && bench_.isEditing()) {
        takeColor(*brush_, point);
        if (surface()->drop(point)) return;
    }
    clickAt(point);
}

void Canvas::endGesture() {
    pressedAt_.reset();
    isDragging_ = false;
    sort_.letGo();
    hex_.letGo();
    unsetCursor();
    refresh();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    wheelAngle_ -= event->angleDelta().y();
    if (surface()) surface()->scroll(wheelAngle_ / QWheelEvent::DefaultDeltasPerStep);
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    refresh();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        DrawnWidget::keyPressEvent(event);
        return;
    }
    brush_.reset();
    endGesture();
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (!surface()) return;
    endGesture();
    catchUp();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (bench_.isEditing()) {
        surface()->fillMenu(*menu, event->pos());
    } else {
        menu->addAction("Back to the start, to edit", this, [this] { bench_.startEditing(); });
    }
    menu->popup(event->globalPos());
}

}  // namespace sw

#include "window/design/canvas/canvas.h"

#include <cmath>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include "support/paint/look.h"
#include "window/context/heatmap.h"
#include "window/context/playback.h"
#include "window/widgets/vision_effect.h"

namespace sw {
namespace {

constexpr double kMostZoom = 12;
constexpr double kZoomPerNotch = 1.2;
/// A quick stroke is sampled this often, in pixels, so that it skips nothing.
constexpr double kStrokeSpacing = 4;

std::optional<Direction> directionOf(const QKeyEvent& event) {
    switch (event.key()) {
        case Qt::Key_Left: return Direction::Left;
        case Qt::Key_Right: return Direction::Right;
        case Qt::Key_Up: return Direction::Up;
        case Qt::Key_Down: return Direction::Down;
        default: return std::nullopt;
    }
}

bool adds(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

QString actionOf(Tool tool) {
    return tool == Tool::Paint   ? QObject::tr("Paint")
           : tool == Tool::Erase ? QObject::tr("Erase")
           : tool == Tool::Cell  ? QObject::tr("Shape the board")
                                 : QObject::tr("Mark");
}

}  // namespace

Canvas::Canvas(LevelContext& context, GameEditors games)
    : context_(context), strip_(context.toolbox(), *this) {
    setAccessibleName(tr("Canvas"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(420, 260);
    for (const GameEditor* game : games)
        connect(surfaces_.emplace_back(game->newSurface(context)).get(), &Surface::changed, this,
                &Canvas::refresh);
    // What is in the hand belongs to the board that it was taken from.
    connect(&context, &LevelContext::levelChanged, this, &Canvas::followLevel);
    connect(&context, &LevelContext::modeChanged, this, &Canvas::endGesture);
    connect(&context.playhead(), &Playhead::stepped, this, &Canvas::endGesture);
    connect(&context.playhead(), &Playhead::lineChanged, this, &Canvas::refresh);
    connect(&context.playback().play(), &PlayMode::changed, this, &Canvas::refresh);
    connect(&context.heatmap(), &Heatmap::changed, this, &Canvas::refresh);
    connect(&context, &LevelContext::markingChanged, this, &Canvas::refresh);
    connect(&context, &LevelContext::lookChanged, this, [this] {
        showAs(*this, context_.vision());
        refresh();
    });
    connect(&context.toolbox(), &Toolbox::changed, this, &Canvas::followSelection);
    connect(&context.heatmap().lineAnalyzer(), &LineAnalyzer::changed, this, &Canvas::refresh);
    connect(&context.heatmap().placementAnalyzer(), &TrialAnalyzer::changed, this, &Canvas::refresh);
}

Surface* Canvas::surface() {
    return context_.level() ? surfaces_[gameIndexOf(context_)].get() : nullptr;
}

std::optional<QPointF> Canvas::centerOf(const Part& part) {
    catchUp();
    const std::vector<PartBox> stops = surface()->stops();
    const auto stop = std::ranges::find(stops, part, &PartBox::part);
    if (stop != stops.end()) return stop->box.center();
    const QPainterPath outline = surface()->outlineOf(part);
    return outline.isEmpty() ? std::nullopt : std::optional(outline.boundingRect().center());
}

void Canvas::followLevel() {
    if (std::exchange(shown_, context_.document()) != shown_) view_ = {};
    isStroking_ ? refresh() : endGesture();
}

void Canvas::followSelection() {
    refresh();
    if (!surface() || gesture_ != Gesture::None) return;
    surface()->chips().stop();
    if (toolbox().selection().empty()) return;
    const Part& cursor = toolbox().selection().back();
    surface()->scrollTo(cursor);
    if (view_.zoom <= 1 || !surface()->liesOnBoard(cursor)) return;
    const QPointF at = *centerOf(cursor);
    if (!surface()->boardArea().adjusted(20, 20, -20, -20).contains(at))
        view_.pan += surface()->boardArea().center() - at;
    refresh();
}

void Canvas::arrange() {
    if (surface()) surface()->arrange(strip_.arrange(rect()), view_, gesture_ == Gesture::Stroking);
}

void Canvas::draw(Frame& frame) {
    frame.painter.fillRect(rect(), look::kCanvas);
    if (!surface()) {
        const QString text = context_.document() ? tr("This level cannot be opened. It keeps its place in "
                                                      "the pack, and its file is left alone.\n\n%1")
                                                       .arg(context_.document()->error())
                                                 : "";
        look::drawText(frame.painter, rect().adjusted(40, 0, -40, 0), text, look::kMuted, look::font(14),
                       Qt::AlignCenter | Qt::TextWordWrap);
        return;
    }
    const bool isCarrying = gesture_ == Gesture::Carrying;
    if (isCarrying) strip_.draw(frame);
    surface()->draw(frame);
    surface()->drawTesterHeat(frame);
    surface()->drawTargets(frame.painter);
    if (!isCarrying) strip_.draw(frame);
    if (gesture_ == Gesture::Banding) {
        frame.painter.setPen(QPen(look::kAccent, 1));
        frame.painter.setBrush(look::withAlpha(look::kAccent, 0.1));
        frame.painter.drawRect(QRectF(pressedAt_, lastAt_));
    }
    if (!frame.pointer || isCarrying || !context_.isEditing() || toolbox().tool() == Tool::Select) return;
    if (const std::optional<Part> part = surface()->partAt(*frame.pointer)) {
        frame.painter.strokePath(surface()->outlineOf(*part), QPen(look::kText, 1.5, Qt::DashLine));
        surface()->chips().drawLabel(frame, *frame.pointer - QPointF(0, 12), part);
    }
    if (!usesColor(toolbox().tool())) return;
    for (const ThemeColor& swatch : toolbox().swatches()) {
        if (swatch.name == toolbox().color())
            drawBall(frame.painter, *frame.pointer + QPointF(16, 20), 8, &swatch);
    }
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (!surface() || gesture_ != Gesture::None) return;
    catchUp();
    pressedAt_ = lastAt_ = event->position();
    const bool isLeft = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (isLeft && event->modifiers().testFlag(Qt::AltModifier))) {
        gesture_ = Gesture::Panning;
    } else if (isLeft && context_.isEditing() && toolbox().tool() != Tool::Select &&
               surface()->partAt(pressedAt_)) {
        gesture_ = Gesture::Stroking;
        surface()->chips().stop();
        stroke_ = Stroking{
            Brush(toolbox().tool(), toolbox().color(), *context_.level(), *surface()->partAt(pressedAt_)),
            newStroke()};
        toolbox().select({});
        strokeTo(pressedAt_);
    } else if (isLeft) {
        gesture_ = Gesture::Pressed;
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    DrawnWidget::mouseMoveEvent(event);
    const QPointF at = event->position();
    if (gesture_ == Gesture::Pressed &&
        (at - pressedAt_).manhattanLength() >= QApplication::startDragDistance())
        startDrag(event->modifiers());
    if (gesture_ == Gesture::Carrying || gesture_ == Gesture::Panning) setCursor(Qt::ClosedHandCursor);
    if (gesture_ == Gesture::Carrying) surface()->carryTo(at);
    if (gesture_ == Gesture::None) forecastTool(at);
    if (surface()) surface()->chips().movePointer(at);
    if (gesture_ == Gesture::Stroking) strokeTo(at);
    if (gesture_ == Gesture::Panning) {
        view_.pan += at - lastAt_;
        refresh();
    } else if (gesture_ == Gesture::Banding) {
        Parts parts = selectedBeforeBand_;
        for (const Part& part : surface()->partsWithin(QRectF(pressedAt_, at).normalized())) {
            if (hasPart(*context_.level(), part) && std::ranges::count(selectedBeforeBand_, part) == 0)
                parts.push_back(part);
        }
        toolbox().select(std::move(parts));
    }
    lastAt_ = at;
}

void Canvas::forecastTool(QPointF pointer) {
    if (!surface() || !context_.isEditing() || toolbox().tool() == Tool::Select || surface()->chips().isOn())
        return;
    catchUp();
    std::vector<DropChips::Drop> drops;
    for (const Part& part : surface()->targetsOf(toolbox().tool()))
        drops.push_back({part, [part, brush = Brush(toolbox().tool(), toolbox().color(), *context_.level(),
                                                    part)](Level& level) { brush.apply(level, part); }});
    surface()->chips().start(std::move(drops), pointer);
}

void Canvas::startDrag(Qt::KeyboardModifiers modifiers) {
    if (const std::optional<ThemeColor> swatch = strip_.colorAt(pressedAt_)) {
        context_.startEditing();
        catchUp();
        surface()->hold(*swatch, pressedAt_);
        gesture_ = Gesture::Carrying;
    } else if (surface()->pickUp(pressedAt_, modifiers)) {
        gesture_ = Gesture::Carrying;
    } else if (context_.isEditing()) {
        selectedBeforeBand_ = adds(modifiers) ? toolbox().selection() : Parts();
        gesture_ = Gesture::Banding;
    }
}

void Canvas::strokeTo(QPointF point) {
    const QLineF way(lastAt_, point);
    const int samples = static_cast<int>(way.length() / kStrokeSpacing) + 1;
    Parts parts;
    for (int sample = 1; sample <= samples; ++sample) {
        const std::optional<Part> part = surface()->partAt(way.pointAt(1.0 * sample / samples));
        if (!part || std::ranges::count(stroke_->touched, *part) > 0) continue;
        // A stroke keeps to the kind of part on which it began.
        if (!stroke_->touched.empty() && part->index() != stroke_->touched.front().index()) continue;
        stroke_->touched.push_back(parts.emplace_back(*part));
    }
    const QScopedValueRollback stroking(isStroking_, true);
    for (const Part& part : parts)
        toolbox().edit(
            actionOf(toolbox().tool()), [&](Level& level) { stroke_->brush.apply(level, part); },
            stroke_->step);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) return;
    catchUp();
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    if (gesture == Gesture::Carrying) surface()->drop(event->position());
    if (gesture == Gesture::Pressed) click(event->position(), event->modifiers());
    endGesture();
}

void Canvas::click(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (surface()->aimAt(point)) return;
    const std::optional<Hotspot> spot = hotspotAt(point);
    const std::optional<Part> part = context_.isEditing() ? surface()->partAt(point) : std::nullopt;
    if (part && adds(modifiers)) {
        toolbox().toggle(*part);
        return;
    }
    // A part beside the board, such as a stack in the tray, is both selected and clicked.
    const bool isButton = spot && spot->click && (!part || surface()->liesOnBoard(*part));
    if (!isButton) toolbox().select(part ? Parts{*part} : Parts());
    if (spot && spot->click) spot->click();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!surface() || !surface()->doubleClick(event->position())) mousePressEvent(event);
}

void Canvas::endGesture() {
    gesture_ = Gesture::None;
    stroke_.reset();
    for (const std::unique_ptr<Surface>& each : surfaces_) {
        each->letGo();
        each->chips().stop();
    }
    unsetCursor();
    refresh();
}

void Canvas::zoomAbout(QPointF point, double factor) {
    const double zoom = std::clamp(view_.zoom * factor, surface()->leastZoom(), kMostZoom);
    const QPointF fromMiddle = point - surface()->boardArea().center();
    view_ = {zoom, zoom <= 1 ? QPointF() : fromMiddle - (fromMiddle - view_.pan) * zoom / view_.zoom};
    refresh();
}

void Canvas::zoomBy(double factor) {
    catchUp();
    if (surface()) zoomAbout(surface()->boardArea().center(), factor);
}

void Canvas::zoomToFit() {
    view_ = {};
    refresh();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (!surface() || gesture_ == Gesture::Stroking) return;
    if (surface()->boardArea().contains(event->position())) {
        zoomAbout(event->position(), std::pow(kZoomPerNotch, 1.0 * event->angleDelta().y() /
                                                                 int{QWheelEvent::DefaultDeltasPerStep}));
        return;
    }
    wheelAngle_ -= event->angleDelta().y();
    surface()->scroll(event->position(), wheelAngle_ / QWheelEvent::DefaultDeltasPerStep);
    wheelAngle_ %= QWheelEvent::DefaultDeltasPerStep;
    refresh();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Leave && gesture_ == Gesture::None && surface()) surface()->chips().stop();
    // With a selection, the arrow keys are the cursor's and not the replay's.
    if (event->type() == QEvent::ShortcutOverride && context_.isEditing() && !toolbox().selection().empty() &&
        directionOf(*static_cast<QKeyEvent*>(event)) &&
        !static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::AltModifier)) {
        event->accept();
        return true;
    }
    return DrawnWidget::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const std::optional<Direction> direction =
        surface() && context_.isEditing() ? directionOf(*event) : std::nullopt;
    if (event->key() == Qt::Key_Escape) {
        if (gesture_ == Gesture::None) toolbox().select({});
        toolbox().setTool(Tool::Select);
        endGesture();
    } else if (direction && event->modifiers().testFlag(Qt::ControlModifier)) {
        toolbox().editAndSelect(
            tr("Move"), [&](Level& level) { return nudge(level, toolbox().selection(), *direction); });
    } else if (direction) {
        moveCursor(*direction, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        useToolOnSelection();
    } else {
        DrawnWidget::keyPressEvent(event);
    }
}

void Canvas::moveCursor(Direction direction, bool extends) {
    catchUp();
    Parts parts = toolbox().selection();
    const std::optional<Part> next =
        parts.empty() ? surface()->stops().front().part : surface()->partToward(parts.back(), direction);
    if (!next) return;
    if (!extends) parts.clear();
    std::erase(parts, *next);
    parts.push_back(*next);
    toolbox().select(std::move(parts));
}

void Canvas::useToolOnSelection() {
    const Parts parts = toolbox().selection();
    if (parts.empty() || !context_.isEditing()) return;
    const Brush brush(toolbox().tool(), toolbox().color(), *context_.level(), parts.back());
    toolbox().editAndSelect(actionOf(toolbox().tool()), [&](Level& level) {
        Parts lastFirst = parts;
        std::ranges::sort(lastFirst, std::greater());
        for (const Part& part : lastFirst) brush.apply(level, part);
        return toolbox().tool() == Tool::Cell ? parts : existing(level, parts);
    });
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (!surface()) return;
    endGesture();
    catchUp();
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    const std::optional<Part> part = context_.isEditing() ? surface()->partAt(event->pos()) : std::nullopt;
    if (isByMouse && !(part && toolbox().isSelected(*part)))
        toolbox().select(part ? existing(*context_.level(), {*part}) : Parts());
    const Parts& selection = toolbox().selection();
    const std::optional<QPointF> cursor =
        isByMouse || selection.empty() ? std::nullopt : centerOf(selection.back());
    emit menuWanted(cursor ? mapToGlobal(cursor->toPoint()) : event->globalPos());
}

}  // namespace sw

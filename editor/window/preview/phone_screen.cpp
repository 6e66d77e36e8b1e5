#include "window/preview/phone_screen.h"

#include <cmath>

#include <QMouseEvent>

#include "window/context/heatmap.h"
#include "window/context/level_analysis.h"
#include "window/preview/overlays.h"
#include "window/preview/scene_items.h"

namespace sw {
namespace {

constexpr float kDegreesPerPixel = 0.4F;

}  // namespace

PhoneScreen::PhoneScreen(LevelContext& context) : context_(context) {
    setAccessibleName(tr("Phone screen"));
    clock_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setTimerType(Qt::PreciseTimer);
}

void PhoneScreen::takeOverlays() {
    if (!isLoaded()) return;
    meter_ = &overlay("meter");
    zones_ = &overlay("zones");
    meter_->setDrawing([this](QPainter& painter, QSizeF size) {
        drawMeter(painter, size,
                  {frames_, paceNow(), sceneBuilder().tiles().inFlight(), sceneBuilder().tiles().inUse(),
                   options_.device().tilePool});
    });
    zones_->setDrawing([this](QPainter& painter, QSizeF /*size*/) {
        if (const std::optional<Board>& board = context_.playhead().board())
            drawTouchZones(painter, controller() ? controller()->input() : *newTouchInput(*board), touch());
    });
    meter_->setVisible(options_.showsMeter);
    zones_->setVisible(options_.showsZones);
    connect(quickWindow(), &QQuickWindow::afterRendering, this, &PhoneScreen::countFrame,
            Qt::UniqueConnection);
    needsAim_ = isStale_ = true;
}

void PhoneScreen::start() {
    takeOverlays();
    const Playhead& playhead = context_.playhead();
    connect(this, &QQuickWidget::statusChanged, this, &PhoneScreen::takeOverlays);
    connect(&nextFrame_, &QTimer::timeout, this, &PhoneScreen::tick);
    connect(&context_, &LevelContext::levelChanged, this, &PhoneScreen::takeLook);
    connect(&context_, &LevelContext::modeChanged, this, &PhoneScreen::takeLook);
    connect(&context_, &LevelContext::lookChanged, this, [this] {
        takeLook();
        wake();
    });
    connect(&context_.analysis().solver(), &LiveSolver::changed, this, &PhoneScreen::takeLook);
    // Another skin comes with this signal.
    connect(&playhead, &Playhead::lineChanged, this, [this] { needsAim_ = true; });
    connect(&playhead, &Playhead::moved, this, &PhoneScreen::wake);
    connect(&context_.playback().play(), &PlayMode::changed, this, [this] { isStale_ = true; });
    connect(&playhead, &Playhead::cued, this, [this](const motion::Cue& cue) {
        if (options_.hasSound && isVisible()) speaker_.play(cue, options_.isPentatonic);
    });
}

void PhoneScreen::setOptions(const PreviewOptions& options) {
    options_ = options;
    pacer_ = motion::FramePacer(options.device().frameRate);
    frames_ = {};
    lastFrameAt_.reset();
    meter_->setVisible(options.showsMeter);
    zones_->setVisible(options.showsZones);
    takeLook();
    wake();
}

void PhoneScreen::takeLook() {
    setLook({context_.colors(), options_.device(), orbit_, context_.analysis().solver().figures().stars,
             options_.isLit, context_.sharedTheme(), context_.vision(), options_.showsSymbols, true});
    needsAim_ = isStale_ = true;
}

void PhoneScreen::wake() {
    isStale_ = true;
    const bool wasIdle = paceNow() != options_.device().frameRate;
    pacer_.wake(now());
    if (wasIdle && nextFrame_.isActive()) nextFrame_.start(0);
}

void PhoneScreen::tick() {
    context_.playhead().catchUp();
    drawIfNeeded();
    nextFrame_.start(std::max(0, qRound(1000 * (pacer_.schedule(now()) - now()))));
}

void PhoneScreen::drawIfNeeded() {
    const Playhead& playhead = context_.playhead();
    if (!playhead.board()) return;
    if (std::exchange(needsAim_, false)) aimAt(playhead);
    const motion::Hand hand = controller() ? controller()->follow(touch()) : motion::Hand();
    const bool isDragging = controller() && controller()->input().aimOf(touch());
    if (std::exchange(hand_, hand) != hand || isDragging) {
        isStale_ = true;
        pacer_.wake(now());
    }
    // A picture that has not changed is drawn again only to be timed: the solver can use the processor.
    if (!std::exchange(isStale_, false) && !options_.showsMeter) return;
    setInMotion(playhead.isMoving() || isDragging || isOrbiting_ || options_.showsMeter);
    present(playhead, hand_);
    if (options_.showsMeter) meter_->update();
    if (options_.showsZones) zones_->update();
    awaitsFrame_ = true;
}

void PhoneScreen::countFrame() {
    awaitsFrame_ = false;
    ++framesDrawn_;
    if (!options_.showsMeter) return;
    // A frame at a change of pace was due by the slower one.
    const int pace = std::min(std::exchange(lastPace_, paceNow()), paceNow());
    if (lastFrameAt_)
        frames_.add({static_cast<float>(now() - *lastFrameAt_), 1.0F / static_cast<float>(pace)});
    lastFrameAt_ = now();
}

QImage PhoneScreen::grabNow() {
    drawIfNeeded();
    return grabFramebuffer();
}

bool PhoneScreen::event(QEvent* event) {
    if (event->type() == QEvent::Show) nextFrame_.start(0);
    if (event->type() == QEvent::Hide) {
        nextFrame_.stop();
        lastFrameAt_.reset();
    }
    if (event->type() == QEvent::Resize) needsAim_ = isStale_ = true;
    return SceneView::event(event);
}

bool PhoneScreen::press() {
    if (!controller()) return false;
    const PlayController::Touched touched = controller()->press(touch());
    sound(touched);
    if (!touched.isTaken || touched.hasActed) return touched.isTaken;
    // A player who is quicker than the last move's motion does not wait for it.
    context_.playhead().seek(context_.playhead().step());
    if (const motion::TouchInput& input = controller()->input(); input.aimOf(touch()))
        context_.heatmap().setTraySlot(input.held() - touch().stage.firstSource);
    return true;
}

void PhoneScreen::sound(PlayController::Touched touched) {
    if (touched.isRefused && options_.hasSound) speaker_.play(motion::Sound::Buzz);
}

void PhoneScreen::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    isOrbiting_ = event->button() != Qt::LeftButton || !press();
    wake();
}

void PhoneScreen::mouseMoveEvent(QMouseEvent* event) {
    const QVector2D moved(event->position() - std::exchange(pointer_, event->position()));
    if (isOrbiting_) {
        orbit_.yaw -= moved.x() * kDegreesPerPixel;
        // Counted from the camera, so that pushing against its limit builds nothing up.
        const float pitch = camera().pitch();
        orbit_.tilt += std::clamp(pitch + moved.y() * kDegreesPerPixel, motion::Camera::kLowest,
                                  motion::Camera::kHighest) -
                       pitch;
        takeLook();
        aimAt(context_.playhead());
    }
    if (isOrbiting_ || options_.showsZones) wake();
}

void PhoneScreen::mouseReleaseEvent(QMouseEvent* event) {
    pointer_ = event->position();
    isOrbiting_ = false;
    if (controller()) {
        const PlayController::Touched touched = controller()->release(touch());
        sound(touched);
        if (touched.hasActed) context_.playhead().skipPlacing();
    }
    wake();
}

void PhoneScreen::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (!isOrbiting_) return;
    orbit_ = {};
    takeLook();
}

void PhoneScreen::wheelEvent(QWheelEvent* event) {
    orbit_.zoom =
        std::clamp(orbit_.zoom * std::exp(static_cast<float>(event->angleDelta().y()) / 1000), 0.5F, 3.0F);
    takeLook();
    wake();
}

}  // namespace sw

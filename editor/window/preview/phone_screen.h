#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>

#include "motion/pacer.h"
#include "window/context/level_context.h"
#include "window/context/playback.h"
#include "window/preview/scene_view.h"
#include "window/preview/speaker.h"

namespace sw {

/// The live scene: it follows the context at the device's pace, sounds, and takes touches. A drag on
/// nothing orbits, the wheel zooms, and a double click resets both.
class PhoneScreen : public SceneView {
    Q_DECLARE_TR_FUNCTIONS(sw::PhoneScreen)

public:
    /// Call `start` once it has loaded.
    explicit PhoneScreen(LevelContext& context);
    void start();

    void setOptions(const PreviewOptions& options);
    /// Whether a frame shows the context as it is now, or none is to be expected.
    bool isUpToDate() const { return !isVisible() || !(isStale_ || awaitsFrame_); }
    /// Without waiting for the next frame.
    QImage grabNow();

    int paceNow() const { return pacer_.rateAt(now()); }
    qint64 framesDrawn() const { return framesDrawn_; }
    const motion::Hand& hand() const { return hand_; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double now() const { return static_cast<double>(clock_.nsecsElapsed()) / 1e9; }
    /// Only while there is a board.
    motion::Touch touch() const {
        return {context_.playhead().clip()->stage(), camera(), dp(), {pointer_.x(), pointer_.y()}, now()};
    }
    /// Null outside play.
    PlayController* controller() const {
        return context_.isInPlay() ? &context_.playback().play().controller() : nullptr;
    }
    /// False if there is nothing to play with under the pointer.
    bool press();
    void sound(PlayController::Touched touched);
    /// Of a new scene.
    void takeOverlays();
    void takeLook();
    /// Something has moved: frames come at the device's rate.
    void wake();
    void tick();
    void drawIfNeeded();
    void countFrame();

    LevelContext& context_;
    PreviewOptions options_;
    Speaker speaker_;
    motion::Hand hand_;
    motion::Orbit orbit_;
    QPointF pointer_;
    bool isOrbiting_ = false;

    motion::FramePacer pacer_{60};
    motion::FrameLog frames_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
    std::optional<double> lastFrameAt_;
    int lastPace_ = 0;
    qint64 framesDrawn_ = 0;
    bool needsAim_ = true;
    bool isStale_ = true;
    bool awaitsFrame_ = false;
    Overlay* meter_ = nullptr;
    Overlay* zones_ = nullptr;
};

}  // namespace sw

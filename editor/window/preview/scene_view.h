#pragma once

#include <QCoreApplication>
#include <QQuickWidget>

#include "motion/camera.h"
#include "motion/scene_builder.h"
#include "review/stars.h"
#include "support/paint/pieces.h"
#include "theme/vision.h"
#include "window/context/playhead.h"
#include "window/preview/device.h"

namespace sw {

class Overlay;
class SceneLayers;

inline QPointF pointOf(motion::Vec2 pixel) {
    return {pixel.x, pixel.y};
}

/// Draws a playhead's moment as a phone's screen. It draws only when told to.
class SceneView : public QQuickWidget {
    Q_DECLARE_TR_FUNCTIONS(sw::SceneView)

public:
    struct Look {
        ThemeColors colors;
        Device device;
        motion::Orbit orbit;
        std::optional<StarThresholds> stars;
        bool isLit = true;
        std::shared_ptr<const Theme> theme = std::make_shared<const Theme>(defaultTheme());
        Vision vision = Vision::Normal;
        bool showsSymbols = false;
        /// The camera's hole and the home bar, which a phone's own pictures lack.
        bool showsHardware = false;
    };

    /// Empty if it can. Ask before making one.
    static QString whyUnavailable();
    /// From now on it cannot.
    static void ruleOut();

    SceneView();
    ~SceneView() override;

    bool isLoaded() const { return rootObject() != nullptr; }
    const Look& look() const { return look_; }
    void setLook(Look look);
    /// Pixels of this view to a dp of the device.
    double dp() const;
    /// Call for another stage, look or size. The playhead must have a board.
    void aimAt(const Playhead& playhead);
    void present(const Playhead& playhead, const motion::Hand& hand = {});

    /// Multisampling more than doubles a software renderer's frame time, so there it is kept for still
    /// pictures.
    void setInMotion(bool isInMotion);

    const motion::Camera& camera() const { return camera_; }
    const motion::SceneBuilder& sceneBuilder() const { return sceneBuilder_; }
    /// By its name in the QML.
    Overlay& overlay(const char* name) const;

private:
    /// What the HUD shows. It is told only of changes, since telling it allocates.
    struct Score {
        int progress = -1;
        int goal = 0;

        int moves = 0;
        bool isWon = false;
        int stars = 0;

        friend bool operator==(const Score&, const Score&) = default;
    };

    /// With any graphics but OpenGL, Qt makes the scene anew whenever the view gets another window.
    void takeScene();
    Score scoreOf(const Playhead& playhead) const;
    void showImages(const Look& before);
    void showSceneColors();
    void showVision();
    void showShapes(const motion::Stage& stage);

    Look look_;
    motion::Camera camera_;
    motion::View view_;
    motion::GoalParts goal_;
    motion::GoalParts counted_;
    motion::SceneBuilder sceneBuilder_;
    Score score_;
    int pilesAimedAt_ = 0;
    bool isSmooth_ = true;
    std::unique_ptr<SceneLayers> layers_;
};

}  // namespace sw

#include "window/preview/scene_view.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>

#include "play/scene.h"
#include "support/files/theme_file.h"
#include "support/paint/look.h"
#include "support/paint/scene/glyph_sheet.h"
#include "support/paint/scene/textures.h"
#include "window/preview/overlays.h"
#include "window/preview/scene_items.h"
#include "window/preview/scene_layers.h"

Q_IMPORT_QML_PLUGIN(Stackwright_PreviewPlugin)

namespace sw {
namespace {

constexpr double kHudHeight = 50;
/// Below this a view that is not in its device's shape makes the HUD smaller.
constexpr double kLeastHeight = 440;

bool isRuledOut = false;

QString familyOf(const Theme& theme) {
    static std::map<std::shared_ptr<const Asset::Contents>, int> registered;
    const auto& font = theme.font.contents;
    if (font && !registered.contains(font))
        registered[font] = QFontDatabase::addApplicationFontFromData(QByteArray::fromStdString(font->bytes));
    return QFontDatabase::applicationFontFamilies(font ? registered[font] : -1)
        .value(0, QString::fromStdString(theme.fontFamily));
}

/// Elsewhere Qt draws with Metal, Direct3D or Vulkan.
bool drawsWithOpenGl() {
    return QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL;
}

bool isRenderedInSoftware() {
    if (!drawsWithOpenGl()) return false;
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) return false;
    return QByteArray(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)))
        .contains("llvmpipe");
}

}  // namespace

void SceneView::ruleOut() {
    isRuledOut = true;
}

QString SceneView::whyUnavailable() {
    if (isRuledOut)
        return tr("This computer's graphics cannot draw the 3D preview. A newer driver may help.");
    if (QQuickWindow().rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        return tr("Qt Quick is set to its software renderer, which cannot draw 3D.");
    if (QGuiApplication::platformName() == "offscreen" || (drawsWithOpenGl() && !QOpenGLContext().create()))
        return tr("The 3D preview needs OpenGL, which this display lacks.");
    return {};
}

SceneView::SceneView() : sceneBuilder_(look_.device.tilePool, look_.device.particles) {
    setFocusPolicy(Qt::NoFocus);
    setResizeMode(SizeRootObjectToView);
    engine()->addImportPath(":/");
    connect(this, &QQuickWidget::statusChanged, this, &SceneView::takeScene);
    setSource(QUrl("qrc:/Stackwright/Preview/StageView.qml"));
}

void SceneView::takeScene() {
    if (!isLoaded()) return;
    rootObject()->findChild<Pixels*>("matcap")->setImage(honeyMatcap());
    rootObject()->findChild<Pixels*>("sprites")->setImage(glyphSheet({}, false));
    overlay("backdrop").setOpaquePainting(true);
    overlay("backdrop").setDrawing([this](QPainter& painter, QSizeF size) {
        drawBackdrop(painter, size, *look_.theme);
    });
    overlay("goal").setDrawing([this](QPainter& painter, QSizeF size) {
        drawGoal(painter, size, goal_, look_.colors, *look_.theme);
    });
    for (Overlay* panel : rootObject()->findChildren<Overlay*>("panel image")) {
        panel->setDrawing([this](QPainter& painter, QSizeF size) {
            if (const auto& image = look_.theme->panel.contents)
                drawPanel(painter, {{}, size}, imageOf(*image));
        });
    }
    layers_ = std::make_unique<SceneLayers>(*rootObject());
    score_ = {};
    pilesAimedAt_ = 0;
    isSmooth_ = true;
    view_.showsMarks = false;
    setLook(std::exchange(look_, {}));
}

SceneView::~SceneView() = default;

Overlay& SceneView::overlay(const char* name) const {
    return *rootObject()->findChild<Overlay*>(name);
}

void SceneView::setLook(Look look) {
    if (look.device.tilePool != look_.device.tilePool || look.device.particles != look_.device.particles) {
        sceneBuilder_ = motion::SceneBuilder(look.device.tilePool, look.device.particles);
    }
    showImages(std::exchange(look_, std::move(look)));
    showSceneColors();
    showVision();
    rootObject()->setProperty("safeTop", look_.device.safeTop);
    rootObject()->setProperty("cutout", look_.showsHardware ? QRectF(look_.device.cutout) : QRectF());
    rootObject()->setProperty("hasHomeBar", look_.showsHardware && look_.device.safeBottom > 0);
    view_.hasEffects = look_.device.hasEffects;
}

void SceneView::showImages(const Look& before) {
    const auto show = [this](const char* name, const QImage& image) {
        rootObject()->findChild<Pixels*>(name)->setImage(image);
    };
    show("palette", paletteImage(look_.colors, *look_.theme));
    if (const auto& matcap = look_.theme->matcap.contents; matcap != before.theme->matcap.contents)
        show("matcap", matcap ? lightOf(imageOf(*matcap)) : honeyMatcap());
    const bool showedMarks = view_.showsMarks;
    view_.showsMarks = look_.showsSymbols || std::ranges::any_of(look_.colors, [](const ThemeColor& color) {
                           return color.sprite.atlas != nullptr;
                       });
    const auto looksOf = [](const ThemeColor& color) {
        return std::tie(color.sprite, color.symbol, color.color);
    };
    if ((view_.showsMarks || showedMarks) &&
        (look_.showsSymbols != before.showsSymbols ||
         !std::ranges::equal(look_.colors, before.colors, {}, looksOf, looksOf)))
        show("sprites", glyphSheet(look_.colors, look_.showsSymbols));
    if (look_.theme != before.theme) {
        overlay("backdrop").update();
        for (Overlay* panel : rootObject()->findChildren<Overlay*>("panel image")) panel->update();
    }
    overlay("goal").update();
}

void SceneView::showSceneColors() {
    const Scene& scene = look_.theme->scene;
    auto* hud = rootObject()->findChild<QObject*>("hud");
    hud->setProperty("ink", look::colorOf(scene.text));
    hud->setProperty("panel", look::colorOf(scene.panel));
    hud->setProperty("accent", look::colorOf(scene.accent));
    hud->setProperty("hasPanelImage", look_.theme->panel.contents != nullptr);
    hud->setProperty("family", familyOf(*look_.theme));
}

void SceneView::showVision() {
    const VisionModel& model = modelOf(look_.vision);
    const auto rowOf = [](const Linear& row, double last) {
        return QVector4D(static_cast<float>(row[0]), static_cast<float>(row[1]), static_cast<float>(row[2]),
                         static_cast<float>(last));
    };
    for (const auto& [name, rows] : {std::pair("visionFirst", model.first), {"visionSecond", model.second}}) {
        QMatrix4x4 matrix;
        for (int row = 0; row < 3; ++row) matrix.setRow(row, rowOf(rows.at(row), model.glare));
        rootObject()->setProperty(name, matrix);
    }
    rootObject()->setProperty("visionSide", rowOf(model.side, 0));
    rootObject()->setProperty("simulatesVision", look_.vision != Vision::Normal);
}

void SceneView::setInMotion(bool isInMotion) {
    static const bool isSoftware = isRenderedInSoftware();
    const bool isSmooth = !isInMotion || !isSoftware;
    if (std::exchange(isSmooth_, isSmooth) != isSmooth) rootObject()->setProperty("isSmooth", isSmooth);
}

double SceneView::dp() const {
    const QSizeF screen = look_.device.screen;
    return std::max(0.01,
                    std::min(width() / screen.width(), height() / std::min(kLeastHeight, screen.height())));
}

void SceneView::showShapes(const motion::Stage& stage) {
    view_.art = ownArtOf(*look_.theme, look_.colors);
    for (int layer = 0; layer < motion::kLayers; ++layer) {
        LayerForm form = layerFormOf(layer, stage, *look_.theme, look_.colors);
        if (form.fragmentShader == "sprite" && !view_.showsMarks) form.fragmentShader = "piece";
        layers_->setForm(layer, std::move(form), look_.isLit);
    }
}

void SceneView::aimAt(const Playhead& playhead) {
    const motion::Stage& stage = playhead.clip()->stage();
    showShapes(stage);
    pilesAimedAt_ = stage.size();
    const double hud = kHudHeight + (stage.goal.empty() ? 0 : 44);
    overlay("goal").setVisible(!stage.goal.empty());
    rootObject()->findChild<QObject*>("hud")->setProperty("bannerTop", hud + 6);
    camera_ = motion::Camera(
        stage, look_.orbit, {1.0 * width(), 1.0 * height()},
        (look_.device.safeTop + hud) * dp() + (overlay("meter").isVisible() ? overlay("meter").height() : 0),
        look_.device.safeBottom * dp());
    view_.facing = camera_.facing();
    view_.eye = camera_.eye();
    view_.goal = camera_.pointAt({width() / 2.0, (look_.device.safeTop + hud - 19) * dp()}, 0.8F);
    QQuickItem* root = rootObject();
    root->setProperty("lookAt", QVector3D(camera_.lookAt().x, camera_.lookAt().y, camera_.lookAt().z));
    root->setProperty("distance", camera_.distance());
    root->setProperty("fieldOfView", motion::Camera::kFieldOfView);
    root->setProperty("yaw", camera_.yaw());
    root->setProperty("pitch", camera_.pitch());
    root->setProperty("dp", dp());
}

SceneView::Score SceneView::scoreOf(const Playhead& playhead) const {
    Score score{.progress = 0, .moves = playhead.board()->movesMade()};
    score.isWon = playhead.clip()->hasHappened(motion::Cue::Kind::Win, 0, playhead.clipTime());
    if (score.isWon && look_.stars) score.stars = look_.stars->starsFor(score.moves);
    const Progress progress = progressIn(*playhead.clip(), playhead.clipTime());
    score.goal = progress.needed;
    score.progress = progress.done;
    return score;
}

void SceneView::present(const Playhead& playhead, const motion::Hand& hand) {
    // A booster may add a container in the middle of a line.
    if (playhead.clip()->stage().size() != pilesAimedAt_) aimAt(playhead);
    sceneBuilder_.compose(*playhead.clip(), playhead.clipTime(), hand, view_);
    layers_->show(sceneBuilder_);
    playhead.clip()->countGoal(playhead.clipTime(), counted_);
    if (counted_ != goal_) {
        goal_ = counted_;
        overlay("goal").update();
    }
    const Score score = scoreOf(playhead);
    if (std::exchange(score_, score) == score) return;
    auto* hud = rootObject()->findChild<QObject*>("hud");
    hud->setProperty("progress", score.progress);
    hud->setProperty("goal", score.goal);

    hud->setProperty("moves", score.moves);
    hud->setProperty("isWon", score.isWon);
    hud->setProperty("stars", score.stars);
}

}  // namespace sw

#include "preview/scene_view.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QMatrix4x4>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>

#include "files/theme_file.h"
#include "paint/look.h"
#include "preview/scene_items.h"
#include "preview/textures.h"

Q_IMPORT_QML_PLUGIN(Stackwright_PreviewPlugin)

namespace sw {
namespace {

constexpr double kHudHeight = 50;
/// Below this a view that is not in its device's shape makes the HUD smaller.
constexpr double kLeastHeight = 440;

QString familyOf(const Theme& theme) {
    static std::map<std::shared_ptr<const Asset::Contents>, int> registered;
    const auto& font = theme.font.contents;
    if (font && !registered.contains(font))
        registered[font] = QFontDatabase::addApplicationFontFromData(QByteArray::fromStdString(font->bytes));
    return QFontDatabase::applicationFontFamilies(font ? registered[font] : -1)
        .value(0, QString::fromStdString(theme.fontFamily));
}

bool isRenderedInSoftware() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface)) return false;
    return QByteArray(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)))
        .contains("llvmpipe");
}

}  // namespace

QString SceneView::whyUnavailable() {
    if (QQuickWindow().rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        return "Qt Quick is set to its software renderer, which cannot draw 3D.";
    if (QGuiApplication::platformName() == "offscreen" || !QOpenGLContext().create())
        return "The 3D preview needs OpenGL, which this display lacks.";
    return {};
}

SceneView::SceneView() : sceneBuilder_(look_.device.tilePool, look_.device.particles) {
    setFocusPolicy(Qt::NoFocus);
    setResizeMode(SizeRootObjectToView);
    engine()->addImportPath(":/");
    setSource(QUrl("qrc:/Stackwright/Preview/StageView.qml"));
    if (!isLoaded()) return;
    rootObject()->findChild<Pixels*>("matcap")->setImage(honeyMatcap());
    rootObject()->findChild<Pixels*>("sprites")->setImage(spriteImage({}));
    for (int layer = 0; const char* name : {"pieces", "board", "particles", "glass"}) {
        const auto* model = rootObject()->findChild<QObject*>(name);
        meshes_[layer] = model->findChild<ShapeGeometry*>();
        tables_[layer++] = model->findChild<InstanceTable*>();
    }
    setLook({});
}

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
    rootObject()->setProperty("isLit", look_.isLit);
}

void SceneView::showImages(const Look& before) {
    const auto show = [this](const char* name, const QImage& image) {
        rootObject()->findChild<Pixels*>(name)->setImage(image);
    };
    show("palette", paletteImage(look_.colors, look_.theme->scene));
    if (const auto& matcap = look_.theme->matcap.contents; matcap != before.theme->matcap.contents)
        show("matcap", matcap ? lightOf(imageOf(*matcap)) : honeyMatcap());
    const bool hasSprites = look_.theme->atlas.contents != nullptr;
    if (hasSprites &&
        !std::ranges::equal(look_.colors, before.colors, {}, &ThemeColor::sprite, &ThemeColor::sprite))
        show("sprites", spriteImage(look_.colors));
    rootObject()->setProperty("hasSprites", std::ranges::any_of(look_.colors, [](const ThemeColor& color) {
                                  return color.sprite.atlas != nullptr;
                              }));
}

void SceneView::showSceneColors() {
    const Scene& scene = look_.theme->scene;
    rootObject()->setProperty("sky", look::colorOf(scene.top));
    rootObject()->setProperty("haze", look::mix(look::colorOf(scene.top), look::colorOf(scene.bottom), 0.6));
    rootObject()->setProperty("ground", look::colorOf(scene.bottom));
    auto* hud = rootObject()->findChild<QObject*>("hud");
    hud->setProperty("ink", look::colorOf(scene.text));
    hud->setProperty("panel", look::colorOf(scene.panel));
    hud->setProperty("accent", look::colorOf(scene.accent));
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

void SceneView::aimAt(const Playhead& playhead) {
    const motion::Stage& stage = playhead.clip()->stage();
    for (int layer = 0; layer < motion::SceneBuilder::kLayers; ++layer)
        meshes_[layer]->setShape(motion::SceneBuilder::shapeOf(layer, stage));
    camera_ =
        motion::Camera(stage, look_.orbit, {1.0 * width(), 1.0 * height()},
                       kHudHeight * dp() + (overlay("meter").isVisible() ? overlay("meter").height() : 0));
    QQuickItem* root = rootObject();
    root->setProperty("lookAt", QVector3D(camera_.lookAt().x, camera_.lookAt().y, camera_.lookAt().z));
    root->setProperty("distance", camera_.distance());
    root->setProperty("fieldOfView", motion::Camera::kFieldOfView);
    root->setProperty("yaw", camera_.yaw());
    root->setProperty("pitch", camera_.pitch());
    root->setProperty("dp", dp());
    // By piece: whether the sprite lies flat, how far it is lowered, and half its side.
    constexpr std::array<QVector3D, 3> kSpritePlaces{{{1, 0, 0.56F}, {0, 0, 0.66F}, {0, 0.3F, 0.44F}}};
    root->setProperty("spritePlace", kSpritePlaces.at(static_cast<std::size_t>(stage.piece)));
}

SceneView::Score SceneView::scoreOf(const Playhead& playhead) const {
    Score score{.progress = 0, .moves = playhead.board()->movesMade()};
    score.isWon = playhead.clip()->hasHappened(motion::Cue::Kind::Win, 0, playhead.clipTime());
    if (score.isWon && look_.stars) score.stars = look_.stars->starsFor(score.moves);
    const Progress before = playhead.boardBeforeClip()->progress();
    score.isPercent = before.isPercent;
    score.goal = before.needed;
    if (before.isPercent) {
        score.progress =
            score.isWon || playhead.progress() == 1 ? playhead.board()->progress().done : before.done;
    } else if (before.needed > 0) {
        score.progress = before.done + playhead.clip()->tilesClearedBy(playhead.clipTime());
    }
    return score;
}

void SceneView::present(const Playhead& playhead, const motion::Hand& hand) {
    sceneBuilder_.compose(*playhead.clip(), playhead.clipTime(), hand);
    for (int layer = 0; layer < motion::SceneBuilder::kLayers; ++layer)
        tables_[layer]->setInstances(sceneBuilder_.instancesOf(layer));
    const Score score = scoreOf(playhead);
    if (std::exchange(score_, score) == score) return;
    auto* hud = rootObject()->findChild<QObject*>("hud");
    hud->setProperty("progress", score.progress);
    hud->setProperty("goal", score.goal);
    hud->setProperty("isPercent", score.isPercent);
    hud->setProperty("moves", score.moves);
    hud->setProperty("isWon", score.isWon);
    hud->setProperty("stars", score.stars);
}

}  // namespace sw

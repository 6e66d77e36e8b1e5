#include "preview/preview.h"

#include <algorithm>
#include <cmath>

#include <QMouseEvent>
#include <QOpenGLContext>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QQuickWidget>
#include <QStackedLayout>

#include "preview/prism_instances.h"
#include "preview/scenery.h"
#include "widgets/controls.h"

Q_IMPORT_QML_PLUGIN(Stackwright_PreviewPlugin)

namespace sw {
namespace {

constexpr float kDegreesPerPixel = 0.4F;

/// How high the camera must see: a hex stack as it clears, or the tallest peg.
float heightToFrame(const Board& board, const motion::Stage& stage) {
    constexpr int kMostHexTiles = 14;
    const int tiles = board.asHex()
                          ? std::min(board.asHex()->layout().rules.clearAt, kMostHexTiles)
                          : std::ranges::max(board.asSort()->piles(), {}, &sort::Pile::capacity).capacity + 1;
    return static_cast<float>(tiles) * stage.tileHeight;
}

}  // namespace

Preview::Preview(Workbench& bench) : bench_(bench), notice_(plainLabel({}, look::kMuted)) {
    setAccessibleName("3D preview");
    setMinimumSize(200, 140);
    auto* pages = new QStackedLayout(this);
    notice_->setAlignment(Qt::AlignCenter);
    pages->addWidget(notice_);
    if (!QOpenGLContext().create()) {
        notice_->setText("The 3D preview needs OpenGL, which this display lacks.");
        return;
    }

    view_ = new QQuickWidget;
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setResizeMode(QQuickWidget::SizeRootObjectToView);
    view_->setToolTip("Drag to orbit, scroll to zoom, double-click to reset");
    view_->engine()->addImportPath(":/");
    view_->setSource(QUrl("qrc:/Stackwright/Preview/StageView.qml"));
    if (!view_->rootObject()) {
        notice_->setText("The 3D preview could not be loaded. The log says why.");
        delete std::exchange(view_, nullptr);
        return;
    }
    view_->installEventFilter(this);
    pages->addWidget(view_);
    connect(view_->quickWindow(), &QQuickWindow::afterRendering, this, [this] { awaitsFrame_ = false; });
    connect(&bench, &Workbench::levelChanged, this, &Preview::takeLevel);
    connect(&bench.playhead(), &Playhead::moved, this, &Preview::followPlayhead);
    takeLevel();
}

bool Preview::isUpToDate() const {
    return !view_ || !view_->isVisible() || !awaitsFrame_;
}

QImage Preview::grabScene() {
    return view_ ? view_->grabFramebuffer() : QImage();
}

void Preview::takeLevel() {
    const bool hasBoard = bench_.playhead().board() && !bench_.playhead().clip()->stage().feet.empty();
    notice_->setText(bench_.level() ? QString::fromStdString(whyUnplayable(*bench_.level()).value_or(""))
                                    : QString());
    static_cast<QStackedLayout*>(layout())->setCurrentIndex(hasBoard ? 1 : 0);
    // An edit leaves the camera where the user has put it.
    if (std::exchange(showsHex_, bench_.hexLevel() != nullptr) != showsHex_ || prisms_.empty()) resetCamera();
    aimCamera();
    followPlayhead();
}

void Preview::resetCamera() {
    orbit_ = {0, showsHex_ ? 50.0F : 36.0F};
    zoom_ = 1;
}

void Preview::aimCamera() {
    const Playhead& playhead = bench_.playhead();
    if (!playhead.board() || playhead.clip()->stage().feet.empty()) return;
    const motion::Stage& stage = playhead.clip()->stage();
    const float aspect =
        static_cast<float>(view_->width()) / static_cast<float>(std::max(1, view_->height()));
    const Framing framing =
        frame(stage, heightToFrame(*playhead.board(), stage), orbit_, std::max(aspect, 0.1F));
    QQuickItem* root = view_->rootObject();
    root->setProperty("lookAt", framing.lookAt);
    root->setProperty("distance", framing.distance / zoom_);
    root->setProperty("fieldOfView", Framing::kFieldOfView);
    root->setProperty("yaw", orbit_.yaw);
    root->setProperty("pitch", orbit_.pitch);
}

void Preview::followPlayhead() {
    const Playhead& playhead = bench_.playhead();
    if (!view_ || !playhead.board() || !isVisible()) return;
    const Moment moment{*playhead.boardBeforeClip(), *playhead.clip(), playhead.clipTime()};
    moment.clip.poseTiles(moment.time, poses_);
    prisms_.clear();
    addTiles(poses_, moment.clip.stage().tileHeight, bench_.pigments(), prisms_);
    addBoard(moment, bench_.pigments(), prisms_);
    view_->rootObject()->findChild<PrismInstances*>()->setPrisms(prisms_);
    awaitsFrame_ = true;
}

void Preview::showEvent(QShowEvent* /*event*/) {
    followPlayhead();
}

bool Preview::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
        case QEvent::MouseButtonPress:
            draggedFrom_ = static_cast<QMouseEvent*>(event)->position();
            return true;
        case QEvent::MouseButtonDblClick: resetCamera(); break;
        case QEvent::MouseMove: {
            const auto* mouse = static_cast<QMouseEvent*>(event);
            const QPointF moved = mouse->position() - std::exchange(draggedFrom_, mouse->position());
            if (mouse->buttons() == Qt::NoButton) return false;
            orbit_ = {
                orbit_.yaw - static_cast<float>(moved.x()) * kDegreesPerPixel,
                std::clamp(orbit_.pitch + static_cast<float>(moved.y()) * kDegreesPerPixel, 8.0F, 88.0F)};
            break;
        }
        case QEvent::Wheel:
            zoom_ = std::clamp(
                zoom_ *
                    std::exp(static_cast<float>(static_cast<QWheelEvent*>(event)->angleDelta().y()) / 1000),
                0.5F, 3.0F);
            break;
        case QEvent::Resize: aimCamera(); return false;
        default: return false;
    }
    aimCamera();
    return true;
}

}  // namespace sw

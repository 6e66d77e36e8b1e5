#include "window/app/graphics_trial.h"

#include <QProcess>

#include "window/preview/scene_view.h"

namespace sw {
namespace {

constexpr int kTrialMilliseconds = 30'000;

bool passesTrial() {
    QProcess trial;
    trial.start(QCoreApplication::applicationFilePath(), {QString("--") + kTrialOption});
    if (trial.waitForFinished(kTrialMilliseconds) && trial.exitStatus() == QProcess::NormalExit &&
        trial.exitCode() == 0)
        return true;
    qWarning().noquote() << "The graphics failed their trial:" << trial.readAllStandardError().left(500);
    return false;
}

}  // namespace

void chooseGraphics() {
    if (!SceneView::whyUnavailable().isEmpty() || passesTrial()) return;
    if (QQuickWindow::graphicsApi() != QSGRendererInterface::OpenGL) {
        qputenv("QSG_RHI_BACKEND", "opengl");
        QQuickWindow::setGraphicsApi(QSGRendererInterface::OpenGL);
        if (passesTrial()) return;
    }
    SceneView::ruleOut();
}

int drawTrialFrame() {
    if (!SceneView::whyUnavailable().isEmpty()) return 1;
    SceneView view;
    view.setAttribute(Qt::WA_DontShowOnScreen);
    view.resize(64, 64);
    view.show();
    return view.grabFramebuffer().isNull() ? 1 : 0;
}

}  // namespace sw

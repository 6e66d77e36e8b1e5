#pragma once

#include <QWidget>

#include "playback/workbench.h"
#include "preview/framing.h"
#include "preview/prism.h"

class QLabel;
class QQuickWidget;

namespace sw {

/// The playhead's board in 3D. A drag orbits it, the wheel zooms, and a double click resets both.
class Preview : public QWidget {
    Q_OBJECT

public:
    explicit Preview(Workbench& bench);

    /// Whether a frame shows the playhead as it is now, or none is to be expected.
    bool isUpToDate() const;
    /// Null where there is no OpenGL.
    QImage grabScene();

    QSize sizeHint() const override { return {340, 300}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void takeLevel();
    void resetCamera();
    void aimCamera();
    void followPlayhead();

    Workbench& bench_;
    QQuickWidget* view_ = nullptr;
    QLabel* notice_;
    Orbit orbit_;
    float zoom_ = 1;
    QPointF draggedFrom_;
    bool showsHex_ = false;
    bool awaitsFrame_ = true;
    std::vector<motion::TilePose> poses_;
    std::vector<Prism> prisms_;
};

}  // namespace sw

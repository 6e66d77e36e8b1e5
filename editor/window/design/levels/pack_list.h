#pragma once

#include <QListView>
#include <QTimer>

#include "window/design/levels/pack_model.h"

namespace sw {

/// The pack's levels, to choose from and to drag into another order.
class PackList : public QListView {
    Q_OBJECT

public:
    PackList(PackContext& pack, GameEditors games);

    PackModel& levels() { return levels_; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void aimAt(QPoint point);
    void endDrag();

    PackContext& pack_;
    PackModel levels_;
    std::optional<QPoint> pressedAt_;
    QPoint pointer_;
    /// During a drag: the row before which the levels would land.
    std::optional<int> gap_;
    QTimer edgeScroll_;
};

}  // namespace sw

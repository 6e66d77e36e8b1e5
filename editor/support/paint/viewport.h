#pragma once

#include <QRectF>

namespace sw {

/// A zoom and a pan on top of a layout that fits its area.
struct Viewport {
    double zoom = 1;
    QPointF pan;

    QPointF map(QPointF fitted, const QRectF& area) const {
        return area.center() + (fitted - area.center()) * zoom + pan;
    }
};

}  // namespace sw

#pragma once

#include <QQuick3DGeometry>
#include <QtQml/qqmlregistration.h>

namespace sw {

/// A beveled hexagonal prism around the origin: 1 high, with its corners 1 from the axis.
class PrismGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PrismGeometry(QQuick3DObject* parent = nullptr);
};

}  // namespace sw

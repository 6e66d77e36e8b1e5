#pragma once

// The types that the studio adds to QML. Each holds only what it is handed.

#include <array>
#include <functional>
#include <span>

#include <QQuick3DGeometry>
#include <QQuick3DInstancing>
#include <QQuick3DTextureData>
#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

#include "motion/instance.h"
#include "support/paint/scene/mesh.h"

namespace sw {

class ShapeGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT

public:
    /// The renderer divides by the size of a vertex even of a mesh that it does not show.
    explicit ShapeGeometry(QQuick3DObject* parent = nullptr);

    void setMesh(const Mesh& mesh);
};

class InstanceTable : public QQuick3DInstancing {
    Q_OBJECT
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)
    QML_ELEMENT

public:
    using QQuick3DInstancing::QQuick3DInstancing;

    void setInstances(std::span<const motion::Instance> instances);
    int count() const { return count_; }

signals:
    void countChanged();

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    /// The renderer keeps a reference to the last one, so writing to that would copy it.
    std::array<QByteArray, 2> tables_;
    int handedOut_ = 0;
    int current_ = 0;
    int count_ = 0;
};

class Pixels : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuick3DTextureData::QQuick3DTextureData;

    /// The first row is at v = 0.
    void setImage(const QImage& image);
};

class Overlay : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void setDrawing(std::function<void(QPainter&, QSizeF)> draw) { draw_ = std::move(draw); }
    void paint(QPainter* painter) override;

private:
    std::function<void(QPainter&, QSizeF)> draw_;
};

}  // namespace sw

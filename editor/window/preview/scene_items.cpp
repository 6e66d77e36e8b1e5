#include "window/preview/scene_items.h"

#include <utility>

#include <QPainter>

namespace sw {

ShapeGeometry::ShapeGeometry(QQuick3DObject* parent) : QQuick3DGeometry(parent) {
    setMesh(solids::card());
}

void ShapeGeometry::setMesh(const Mesh& mesh) {
    clear();
    setStride(sizeof(Mesh::Vertex));
    setVertexData(bytesOf(mesh.vertices));
    setIndexData(bytesOf(mesh.indices));
    addAttribute(Attribute::PositionSemantic, offsetof(Mesh::Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Mesh::Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Mesh::Vertex, tint), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Mesh::Vertex, uv), Attribute::F32Type);
    addAttribute(Attribute::TangentSemantic, offsetof(Mesh::Vertex, color), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    setBounds({-2, -2, -2}, {2, 2, 2});
    update();
}

void InstanceTable::setInstances(std::span<const motion::Instance> instances) {
    if (instances.empty() && count_ == 0) return;
    current_ = 1 - handedOut_;
    QByteArray& table = tables_[current_];
    table.resize(std::ssize(instances) * qsizetype{sizeof(InstanceTableEntry)});
    static_assert(sizeof(motion::InstanceRows) == sizeof(InstanceTableEntry));
    std::ranges::transform(instances, reinterpret_cast<motion::InstanceRows*>(table.data()), motion::rowsOf);
    markDirty();
    if (std::exchange(count_, static_cast<int>(instances.size())) != count_) emit countChanged();
}

QByteArray InstanceTable::getInstanceBuffer(int* instanceCount) {
    handedOut_ = current_;
    if (instanceCount) *instanceCount = count_;
    return tables_[current_];
}

void Pixels::setImage(const QImage& image) {
    const QImage bytes = image.convertToFormat(QImage::Format_RGBA8888);
    setSize(bytes.size());
    setFormat(RGBA8);
    setTextureData({reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes()});
}

void Overlay::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::Antialiasing);
    if (draw_) draw_(*painter, size());
}

}  // namespace sw

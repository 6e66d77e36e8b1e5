#include "preview/scene_items.h"

#include <utility>

#include <QPainter>

namespace sw {
namespace {

template <class T>
QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), std::ssize(values) * qsizetype{sizeof(T)}};
}

}  // namespace

ShapeGeometry::ShapeGeometry(QQuick3DObject* parent) : QQuick3DGeometry(parent) {
    setForm({});
}

void ShapeGeometry::setForm(const Form& form) {
    if (std::exchange(form_, form) == form) return;
    const Mesh mesh = form.model
                          ? meshInPlaceOf(form.shape, form.model->model, form.hasFlatTops, form.liesDown)
                          : meshOf(form.shape, form.hasFlatTops);
    clear();
    setStride(sizeof(Mesh::Vertex));
    setVertexData(bytesOf(mesh.vertices));
    setIndexData(bytesOf(mesh.indices));
    addAttribute(Attribute::PositionSemantic, offsetof(Mesh::Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Mesh::Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Mesh::Vertex, tint), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    setBounds({-2, -2, -2}, {2, 2, 2});
    update();
}

void InstanceTable::setInstances(std::span<const motion::Instance> instances) {
    if (instances.empty() && count_ == 0) return;
    current_ = 1 - handedOut_;
    QByteArray& table = tables_[current_];
    table.resize(std::ssize(instances) * qsizetype{sizeof(InstanceTableEntry)});
    auto* entry = reinterpret_cast<InstanceTableEntry*>(table.data());
    for (const motion::Instance& instance : instances) {
        const auto row = [&](float motion::Vec3::* axis) {
            const auto& [x, y, z] = instance.turn;
            return QVector4D(x.*axis * instance.size.x, y.*axis * instance.size.y, z.*axis * instance.size.z,
                             instance.center.*axis);
        };
        *entry++ = {row(&motion::Vec3::x),
                    row(&motion::Vec3::y),
                    row(&motion::Vec3::z),
                    {instance.low, instance.high, 1, 1},
                    {static_cast<float>(instance.paint), instance.glow, instance.opacity,
                     instance.hasSurface ? 1 : static_cast<float>(instance.glyph)}};
    }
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

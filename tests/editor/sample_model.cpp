#include "sample_model.h"

#include <cmath>

#include <QBuffer>
#include <QJsonDocument>

namespace sw::test {

int SampleModel::addAccessor(const std::vector<float>& values, int components) {
    const auto size = static_cast<int>(sizeof(float) * values.size());
    views_ << QJsonObject{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", size}};
    buffer_.append(reinterpret_cast<const char*>(values.data()), size);
    accessors_ << QJsonObject{{"bufferView", views_.size() - 1},
                              {"componentType", 5126},
                              {"count", size / 4 / components},
                              {"type", QString("VEC%1").arg(components)}};
    return static_cast<int>(accessors_.size()) - 1;
}

SampleModel& SampleModel::add(const std::vector<QVector2D>& profile, const QJsonObject& material,
                              const QImage& texture, float aside) {
    constexpr int kSides = 16;
    std::vector<float> places;
    std::vector<float> uvs;
    for (int quad = 0; quad < kSides * (std::ssize(profile) - 1); ++quad) {
        for (const QPoint corner : {QPoint(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
            const int ring = quad / kSides + corner.y();
            const float around = static_cast<float>(quad % kSides + corner.x()) / kSides;
            const QVector2D point = profile[ring];
            places.insert(places.end(), {aside + point.x() * std::sin(6.2831853F * around), point.y(),
                                         point.x() * std::cos(6.2831853F * around)});
            uvs.insert(uvs.end(),
                       {around, static_cast<float>(ring) / static_cast<float>(profile.size() - 1)});
        }
    }
    primitives_ << QJsonObject{{"attributes", QJsonObject{{"POSITION", addAccessor(places, 3)},
                                                          {"TEXCOORD_0", addAccessor(uvs, 2)}}},
                               {"material", materials_.size()}};
    QJsonObject own = material;
    if (!texture.isNull()) {
        QJsonObject base = own["pbrMetallicRoughness"].toObject();
        QJsonObject use = base["baseColorTexture"].toObject();
        use["index"] = textures_.size();
        base["baseColorTexture"] = use;
        own["pbrMetallicRoughness"] = base;
        textures_ << texture;
    }
    materials_ << own;
    return *this;
}

SampleModel& SampleModel::addBall(const QJsonObject& material, const QImage& texture) {
    return add({{0, 1}, {0.7F, 0.7F}, {1, 0}, {0.7F, -0.7F}, {0, -1}}, material, texture);
}

QString SampleModel::write(const Scratch& scratch, const QString& name, const QJsonObject& overrides) const {
    const QString stem = name.section('/', -1);
    QJsonArray images;
    QJsonArray textures;
    for (const QImage& texture : textures_) {
        QBuffer png;
        texture.save(&png, "png");
        const QString ending = QString("-%1.png").arg(images.size());
        scratch.write(name + ending, png.data());
        textures << QJsonObject{{"source", images.size()}};
        images << QJsonObject{{"uri", stem + ending}};
    }
    scratch.write(name + ".bin", buffer_);
    QJsonObject root{
        {"asset", QJsonObject{{"version", "2.0"}}},
        {"scene", 0},
        {"scenes", QJsonArray{QJsonObject{{"nodes", QJsonArray{0}}}}},
        {"nodes", QJsonArray{QJsonObject{{"mesh", 0}}}},
        {"meshes", QJsonArray{QJsonObject{{"primitives", primitives_}}}},
        {"materials", materials_},
        {"textures", textures},
        {"images", images},
        {"accessors", accessors_},
        {"bufferViews", views_},
        {"buffers", QJsonArray{QJsonObject{{"uri", stem + ".bin"}, {"byteLength", buffer_.size()}}}}};
    for (const QString& key : overrides.keys()) root[key] = overrides[key];
    return scratch.write(name + ".gltf", QJsonDocument(root).toJson());
}

QImage plainImage(QRgb upper, std::optional<QRgb> lower) {
    QImage image(8, 8, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 64; ++pixel)
        image.setPixel(pixel % 8, pixel / 8, 0xff000000 | (pixel < 32 ? upper : lower.value_or(upper)));
    return image;
}

}  // namespace sw::test

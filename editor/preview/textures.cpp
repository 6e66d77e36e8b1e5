#include "preview/textures.h"

#include <algorithm>
#include <cmath>

#include "paint/look.h"
#include "preview/shapes.h"

namespace sw {

QImage paletteImage(const Pigments& pigments) {
    constexpr int kFirstProp = static_cast<int>(Paint::FaceDown);
    constexpr std::array<QRgb, static_cast<int>(Paint::Count) - kFirstProp> kProps{
        0x70747f, 0xe8b263, 0x8a5626, 0xc4803c, 0x94602f, 0x6fa83c,
        0xc9efff, 0x5c6272, 0xffc53d, 0xfff3dc, 0xff9a2b, 0x1c1410};
    // The vertex shader knows this width.
    QImage image(64, 1, QImage::Format_RGB32);
    // Confetti takes any of the first colors, however few the level has.
    for (int color = 0; color < kFirstProp; ++color) {
        image.setPixelColor(
            color, 0,
            pigments.empty() ? look::kAccent : look::colorOf(pigments[color % pigments.size()].color));
    }
    for (int prop = kFirstProp; prop < image.width(); ++prop)
        image.setPixelColor(prop, 0, QColor(kProps[(prop - kFirstProp) % kProps.size()]));
    return image;
}

QImage honeyMatcap() {
    constexpr int kSize = 256;
    constexpr QColor kShade{122, 96, 88};
    const QVector3D toLight = QVector3D(-0.2F, 0.52F, 0.83F).normalized();
    const QVector3D toGleam = QVector3D(-0.48F, 0.55F, 0.68F).normalized();
    QImage image(kSize, kSize, QImage::Format_RGBA8888);
    for (int row = 0; row < kSize; ++row) {
        for (int column = 0; column < kSize; ++column) {
            const float x = (2 * static_cast<float>(column) + 1) / kSize - 1;
            const float y = (2 * static_cast<float>(row) + 1) / kSize - 1;
            const QVector3D normal =
                QVector3D(x, y, std::sqrt(std::max(0.0F, 1 - x * x - y * y))).normalized();
            const double lit = std::clamp((QVector3D::dotProduct(normal, toLight) + 0.25) / 1.1, 0.0, 1.0);
            const double gleam = std::max(0.0, (QVector3D::dotProduct(normal, toGleam) - 0.92) / 0.08);
            image.setPixelColor(column, row,
                                look::withAlpha(look::mix(kShade, Qt::white, lit * (1.4 - 0.4 * lit)),
                                                std::min(1.0, 0.7 * gleam * gleam)));
        }
    }
    return image;
}

}  // namespace sw

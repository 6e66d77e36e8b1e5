#include "support/paint/scene/textures.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <QVector3D>

#include "motion/instance.h"
#include "support/paint/look.h"
#include "theme/scene_colors.h"

namespace sw {
namespace {

/// Darker, a little richer and no grayer, as the shadow on a colored thing is. Shadows that overlap add up to
/// this and no further.
QRgb shadeOf(Rgb surface) {
    const Oklch own = toOklch(surface);
    const double lightness = own.lightness * (0.45 + 0.35 * own.lightness);
    return look::colorOf(gamutMapped({lightness, own.chroma * (0.5 + own.lightness), own.hue})).rgb();
}

}  // namespace

QImage paletteImage(const ThemeColors& colors, const Theme& theme) {
    constexpr int kFirstProp = static_cast<int>(motion::Paint::Slab);
    const QColor frame = look::colorOf(theme.scene.frame);
    const QColor cell = look::colorOf(theme.scene.cell);
    const auto [board, upper, lower] = surroundingsOf(theme);
    // A shadow must not lighten either half of the background.
    const Rgb ground = toOklab(upper).lightness < toOklab(lower).lightness ? upper : lower;
    const std::array<QRgb, static_cast<int>(motion::Paint::Count) - kFirstProp> props{
        frame.rgb(),
        0xc4803c,
        look::mix(frame, cell, 0.58).rgb(),
        0x474c5e,
        cell.rgb(),
        look::colorOf(emptyColorOf(theme)).rgb(),
        0x6fa83c,
        0x9fe0ff,
        0x5c6272,
        0xc3cad6,
        0xffc53d,
        look::colorOf(glassColorOf(theme)).rgb(),
        0xff9a2b,
        0x1c1410,
        0xffffff,
        0x000000,
        0xf6d9a0,
        0xc2573a,
        0xe5322d,
        shadeOf(ground),
        shadeOf(theme.scene.cell),
        shadeOf(theme.scene.frame)};
    // The vertex shader knows this size.
    QImage image(64, 2, QImage::Format_RGB32);
    image.fill(Qt::white);
    // Confetti takes any of the first colors, however few the level has.
    for (int color = 0; color < kFirstProp; ++color) {
        const ThemeColor shown =
            colors.empty() ? ThemeColor{{}, theme.scene.accent} : colors[color % colors.size()];
        image.setPixelColor(color, 0, look::colorOf(shown.color));
        image.setPixelColor(color, 1, look::colorOf(shown.highlightColor()));
    }
    for (int prop = kFirstProp; prop < image.width(); ++prop)
        image.setPixelColor(prop, 0, QColor(props[(prop - kFirstProp) % props.size()]));
    return image;
}

QImage lightOf(const QImage& matcap) {
    QImage image = matcap.scaled(256, 256, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .mirrored()
                       .convertToFormat(QImage::Format_ARGB32);
    const int white = std::clamp(image.pixelColor(image.rect().center()).value(), 64, 240);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const auto tint = [white](int channel) { return std::min(255, 255 * channel / white); };
        pixel = qRgba(tint(qRed(pixel)), tint(qGreen(pixel)), tint(qBlue(pixel)),
                      std::max(0, 200 * (qGray(pixel) - white) / (255 - white)));
    }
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

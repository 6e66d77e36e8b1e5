#include "window/widgets/vision_effect.h"

#include <span>

#include <QGraphicsEffect>
#include <QPainter>
#include <QWidget>

#include "support/paint/look.h"

namespace sw {

namespace {

class VisionEffect : public QGraphicsEffect {
public:
    explicit VisionEffect(Vision vision) : vision_(vision) {}

protected:
    void draw(QPainter* painter) override {
        QPoint offset;
        QImage image = sourcePixmap(Qt::LogicalCoordinates, &offset, NoPad).toImage();
        simulate(image, vision_);
        painter->drawImage(offset, image);
    }

private:
    Vision vision_;
};

}  // namespace

QString titleOf(Vision vision) {
    return std::array{QObject::tr("Normal vision"), QObject::tr("Protan"),        QObject::tr("Deutan"),
                      QObject::tr("Tritan"),        QObject::tr("Dim, in glare"), QObject::tr("Grayscale")}
        .at(static_cast<std::size_t>(vision));
}

void simulate(QImage& image, Vision vision) {
    image.convertTo(QImage::Format_ARGB32);
    // A board has few colors, so most pixels find theirs here.
    std::vector<std::pair<QRgb, QRgb>> known(4099);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        auto& [shown, seen] = known[pixel % known.size()];
        if (std::exchange(shown, pixel) != pixel) {
            const Rgb color = toRgb(simulate(Rgb::of(pixel), vision));
            seen = qRgba(color.red, color.green, color.blue, qAlpha(pixel));
        }
        pixel = seen;
    }
}

void showAs(QWidget& widget, Vision vision) {
    widget.setGraphicsEffect(vision == Vision::Normal ? nullptr : new VisionEffect(vision));
}

}  // namespace sw

#include "support/paint/scene/glyph_sheet.h"

#include <QPainter>
#include <QPainterPath>

#include "motion/instance.h"
#include "support/paint/look.h"

namespace sw {
namespace {

using motion::Glyph;

constexpr int kGlyphsAcross = 8;
constexpr QColor kLine{38, 24, 20};

/// From here on, the cell runs from -50 to 50.
void enterCell(QPainter& painter, Glyph glyph) {
    const auto [row, column] = std::div(static_cast<int>(glyph), kGlyphsAcross);
    painter.resetTransform();
    painter.translate((column + 0.5) * kGlyphSide, (row + 0.5) * kGlyphSide);
    painter.scale(kGlyphSide / 100.0, kGlyphSide / 100.0);
}

void drawOutlined(QPainter& painter, const QPainterPath& path, const QBrush& fill) {
    painter.strokePath(path, QPen(kLine, 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, fill);
}

void drawLettering(QPainter& painter, Glyph glyph, const QString& text, double size, double middle = 0) {
    enterCell(painter, glyph);
    QPainterPath path;
    path.addText({}, look::font(size, QFont::Black), text);
    path.setFillRule(Qt::WindingFill);
    drawOutlined(painter, path.translated(QPointF(middle, 0) - path.boundingRect().center()), Qt::white);
}

QBrush shaded(QRgb top, QRgb bottom) {
    QLinearGradient gradient(0, -30, 0, 42);
    gradient.setStops({{0, QColor(top)}, {1, QColor(bottom)}});
    return gradient;
}

QPainterPath plate(const QRectF& box, double radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

void drawSigns(QPainter& painter) {
    enterCell(painter, Glyph::Padlock);
    const QPainterPath shackle = plate({-19, -39, 38, 56}, 19);
    painter.strokePath(shackle, QPen(kLine, 19));
    painter.strokePath(shackle, QPen(QColor(0xdde3ee), 9));
    drawOutlined(painter, plate({-35, -11, 70, 53}, 11), shaded(0xffe27a, 0xe8940f));

    enterCell(painter, Glyph::Ad);
    drawOutlined(painter, plate({-42, -31, 84, 62}, 14), shaded(0x59d96b, 0x1d9a45));
    QPainterPath play;
    play.addPolygon(QPolygonF({{-12, -19}, {20, 0}, {-12, 19}}));
    painter.fillPath(play, Qt::white);

    enterCell(painter, Glyph::Frost);
    QPainterPath crystal;
    for (int point = 0; point <= 12; ++point) {
        const QPointF tip = onCircle(point / 12.0, point % 2 == 0 ? 46 : 35);
        point == 0 ? crystal.moveTo(tip) : crystal.lineTo(tip);
    }
    painter.strokePath(crystal, QPen(Qt::white, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(crystal, shaded(0xc9f2ff, 0x62bdf0));

    enterCell(painter, Glyph::Disc);
    drawOutlined(painter, plate({-41, -41, 82, 82}, 41), shaded(0xffffff, 0xd0d0d0));
}

/// White, with an opacity for each point from -1 to 1.
void shine(QImage& sheet, Glyph glyph, double (*opacityAt)(double x, double y)) {
    const auto [row, column] = std::div(static_cast<int>(glyph), kGlyphsAcross);
    for (int y = 0; y < kGlyphSide; ++y) {
        for (int x = 0; x < kGlyphSide; ++x) {
            // It ends short of the edge, where a smaller copy would mix it with its neighbors.
            const auto share = [](int pixel) { return 1.06 * ((2.0 * pixel + 1) / kGlyphSide - 1); };
            const int level = qRound(255 * std::clamp(opacityAt(share(x), share(y)), 0.0, 1.0));
            sheet.setPixel(column * kGlyphSide + x, row * kGlyphSide + y, qRgba(level, level, level, level));
        }
    }
}

double bell(double offset) {
    return std::pow(std::max(0.0, 1 - offset * offset), 2);
}

QImage commonGlyphs() {
    QImage sheet(kGlyphsAcross * kGlyphSide, kGlyphsAcross * kGlyphSide, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    shine(sheet, Glyph::Glow, [](double x, double y) { return bell(std::hypot(x, y)); });
    shine(sheet, Glyph::Ring, [](double x, double y) { return bell((std::hypot(x, y) - 0.88) * 9); });
    shine(sheet, Glyph::Sparkle,
          [](double x, double y) { return bell(std::hypot(x, y)) * (bell(40 * x * y) + 0.2); });
    shine(sheet, Glyph::SoftBox, [](double x, double y) { return bell(x * x * x) * bell(y); });
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int digit = 0; digit < 10; ++digit)
        drawLettering(painter, Glyph{static_cast<int>(Glyph::Zero) + digit}, QString::number(digit), 84);
    drawLettering(painter, Glyph::Times, "×", 84);
    drawLettering(painter, Glyph::Question, "?", 88);
    drawLettering(painter, Glyph::Combo, "COMBO", 66, 100);
    drawSigns(painter);
    return sheet;
}

QImage withMarks(QImage sheet, const ThemeColors& colors, bool showsSymbols) {
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; const ThemeColor& color : colors) {
        enterCell(painter, Glyph{index++});
        if (showsSymbols) {
            drawSymbol(painter, color.symbol, {}, 36,
                       look::withAlpha(look::inkOn(look::colorOf(color.color)), 0.8));
        } else if (color.sprite.atlas) {
            drawSprite(painter, color.sprite, {-48, -48, 96, 96});
        }
    }
    painter.end();
    // It stays premultiplied on its way to the shader, so that edges blend without a dark fringe.
    sheet.reinterpretAsFormat(QImage::Format_ARGB32);
    return sheet;
}

}  // namespace

QImage glyphSheet(const ThemeColors& colors, bool showsSymbols) {
    static const QImage common = commonGlyphs();
    return withMarks(common, colors, showsSymbols);
}

QImage markOf(const ThemeColor& color, bool showsSymbol) {
    QImage cell(kGlyphSide, kGlyphSide, QImage::Format_ARGB32_Premultiplied);
    cell.fill(Qt::transparent);
    return withMarks(cell, {color}, showsSymbol);
}

}  // namespace sw

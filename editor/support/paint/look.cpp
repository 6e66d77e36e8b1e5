#include "support/paint/look.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <QGuiApplication>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QTextDocument>

namespace sw::look {

QColor colorOf(Rgb color) {
    return {color.red, color.green, color.blue};
}

Rgb rgbOf(const QColor& color) {
    return Rgb::of(color.rgb());
}

QColor colorOf(Verdict verdict) {
    return std::array{kOptimal, kWasteful, kFatal, kUndecided}[static_cast<std::size_t>(verdict)];
}

QString markOf(const MoveOutlook& outlook) {
    switch (outlook.verdict) {
        case Verdict::Optimal: return "✓";
        case Verdict::Wasteful: return outlook.regret ? QString("+%1").arg(*outlook.regret) : "+";
        case Verdict::Fatal: return "×";
        case Verdict::Unknown: break;
    }
    return "?";
}

QString clock(double seconds) {
    const int whole = qRound(seconds);
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

QColor weighed(const QColor& color, std::optional<double> share) {
    constexpr double kOften = 0.15;
    return share ? mix(kRaised, color, std::clamp(std::sqrt(*share / kOften), 0.15, 1.0)) : color;
}

QString howOften(double share) {
    return QObject::tr("The model of players makes this move %1 of the time").arg(percent(share));
}

QString sentenceFor(const MoveOutlook& outlook) {
    const QString move = QString::fromStdString(describeBriefly(outlook.move));
    const QString rest =
        outlook.remaining ? QObject::tr(", with %1 to go").arg(counted(*outlook.remaining, Unit::Move)) : "";
    switch (outlook.verdict) {
        case Verdict::Optimal: return QObject::tr("%1 is optimal%2").arg(move, rest);
        case Verdict::Wasteful:
            return QObject::tr("%1 wastes %2%3")
                .arg(move, outlook.regret ? counted(*outlook.regret, Unit::Move) : QObject::tr("moves"),
                     rest);
        case Verdict::Fatal: return QObject::tr("%1 is fatal: no win is left after it").arg(move);
        case Verdict::Unknown: break;
    }
    return QObject::tr("%1 is undecided%2").arg(move, rest);
}

QColor heat(double share) {
    constexpr std::array<QColor, 4> kStops{
        {{0x23, 0x36, 0x63}, {0x2c, 0x72, 0x8e}, {0x5e, 0xb5, 0x88}, {0xf7, 0xe6, 0x62}}};
    const double position = std::clamp(share, 0.0, 1.0) * (kStops.size() - 1);
    const int stop = std::min(static_cast<int>(position), static_cast<int>(kStops.size()) - 2);
    return mix(kStops[stop], kStops[stop + 1], position - stop);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto blend = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QColor inkOn(const QColor& background) {
    return toOklab(rgbOf(background)).lightness > 0.66 ? kCanvas : QColor(Qt::white);
}

QFont font(double pixels, QFont::Weight weight) {
    QFont result = QGuiApplication::font();
    result.setPixelSize(std::max(1, qRound(pixels)));
    result.setWeight(weight);
    return result;
}

QIcon icon(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

QString percent(double share) {
    if (share > 0 && share < 0.000001) return "<0.0001%";
    if (share > 0 && share < 0.0001) return QString::number(100 * share, 'f', 4) + "%";
    if (share < 1 && share > 0.999) return ">99.9%";
    const bool isWhole = share == 0 || share == 1 || (share >= 0.1 && share <= 0.99);
    return QString::number(100 * share, 'f', isWhole ? 0 : share < 0.01 ? 2 : 1) + "%";
}

QString winRate(double share) {
    return QString("%1%").arg(qRound(100 * share));
}

QString winRate(double share, Interval interval) {
    return winRate(share) +
           QString(" (%1–%2)").arg(qRound(100 * interval.low)).arg(qRound(100 * interval.high));
}

QString counted(qint64 count, Unit unit) {
    static constexpr std::array kNouns{QT_TRANSLATE_N_NOOP("QObject", "%1 cell(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 chosen level(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 container(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 element(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 error(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 file(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 free cell(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 game(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 item(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 layer(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 level(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 move(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 position(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 run(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 stack(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 star(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 step(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 phase(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 tile(s)"),
                                       QT_TRANSLATE_N_NOOP("QObject", "%1 warning(s)")};
    // A translation picks its own plural, and leaves nothing to replace.
    return QObject::tr(kNouns.at(static_cast<std::size_t>(unit)), nullptr,
                       static_cast<int>(count % 1'000'000'000))
        .replace("(s)", count == 1 ? "" : "s")
        .arg(QLocale(QLocale::English).toString(count));
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpacePre);
}

void drawText(QPainter& painter, const QRectF& box, const QString& text, const QColor& color,
              const QFont& font, int alignment) {
    painter.setPen(color);
    painter.setFont(font);
    painter.drawText(box, alignment | Qt::TextDontClip, text);
}

void drawChip(QPainter& painter, const QRectF& box, const QString& text, const QColor& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, box.height() * 0.3, box.height() * 0.3);
    QFont fitted = font(box.height() * 0.72, QFont::DemiBold);
    const double overflow = QFontMetricsF(fitted).horizontalAdvance(text) / (box.width() - 2);
    if (overflow > 1) fitted.setPixelSize(std::max(1, static_cast<int>(fitted.pixelSize() / overflow)));
    drawText(painter, box, text, inkOn(fill), fitted);
}

void drawArrow(QPainter& painter, QPointF from, QPointF bend, QPointF to, const QColor& color, double width) {
    const QLineF last = QLineF(bend, to).unitVector();
    const QPointF along(last.dx(), last.dy());
    const QPointF across(-along.y(), along.x());
    const QPointF neck = to - along * width * 3.4;
    QPainterPath shaft(from);
    shaft.quadTo(bend, neck);
    const QPolygonF head({to, neck + across * width * 1.9, neck - across * width * 1.9});
    // A dark edge first, so that it reads over any piece.
    for (const auto& [ink, extra] : {std::pair(withAlpha(kCanvas, 0.85), 3.0), std::pair(color, 0.0)}) {
        painter.strokePath(shaft, QPen(ink, width + extra, Qt::SolidLine, Qt::RoundCap));
        painter.setPen(QPen(ink, extra + 0.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(ink);
        painter.drawPolygon(head);
    }
}

QString points(double change) {
    const int rounded = qRound(100 * change);
    return (rounded > 0 ? "+" : rounded < 0 ? "−" : "±") + QString::number(std::abs(rounded));
}

QColor colorOfChange(double change) {
    constexpr double kStrong = 0.2;
    return std::abs(change) < 0.015 ? kUndecided
                                    : mix(kUndecided, change > 0 ? kOptimal : kFatal,
                                          std::min(1.0, 0.45 + 0.55 * std::abs(change) / kStrong));
}

QString sentence(const std::string& text) {
    QString words = QString::fromStdString(text);
    if (!words.isEmpty()) words[0] = words[0].toUpper();
    return words + ".";
}

}  // namespace sw::look

#include "window/dialogs/picture_card.h"

#include "games/list_paint.h"
#include "support/paint/look.h"

namespace sw {

namespace {

constexpr int kCardCaptionHeight = 44;
constexpr int kCardFrameMilliseconds = 33;

void drawAnyFilm(QPainter& painter, const QRectF& area, const Level& level, const Theme& theme,
                 const FilmFrame& frame) {
    std::visit([&](const auto& kind) { drawFilm(painter, area, kind, theme, frame); }, level);
}

}  // namespace

PictureCard::PictureCard(const QString& caption, Draw draw) : draw_(std::move(draw)) {
    setObjectName("choice");
    setAccessibleName(caption);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, draw_ ? 150 : 2 * kCardCaptionHeight);
    setMaximumWidth(460);
    if (!draw_) setMaximumHeight(3 * kCardCaptionHeight);
    clock_.start();
}

PictureCard* PictureCard::ofLevel(const QString& caption, Level level, const Theme& theme) {
    return new PictureCard(
        caption, [level = std::move(level), theme](QPainter& painter, const QRectF& area, double) {
            std::visit([&](const auto& kind) { drawBoard(painter, area, kind, theme, false); }, level);
        });
}

PictureCard* PictureCard::ofFrame(const QString& caption, Level level, FilmFrame frame, const Theme& theme) {
    return new PictureCard(caption, [level = std::move(level), frame = std::move(frame), theme](
                                        QPainter& painter, const QRectF& area, double) {
        drawAnyFilm(painter, area, level, theme, frame);
    });
}

PictureCard* PictureCard::ofFilm(const QString& caption, Level level, Line moves, int steps,
                                 const Theme& theme) {
    auto* card = new PictureCard(caption, [level = std::move(level), moves = std::move(moves), steps, theme](
                                              QPainter& painter, const QRectF& area, double seconds) {
        // It rests for a step before the move, and for two after.
        const double time = std::fmod(seconds / kSecondsPerFilmStep, steps + 3) - 1;
        const QRectF film(area.topLeft(), QSizeF(area.width(), area.height() * 0.56));
        const QRectF end(film.bottomLeft() + QPointF(0, 8), area.bottomRight());
        drawAnyFilm(painter, film, level, theme, {moves, std::max(0.0, time)});
        painter.fillRect(QRectF(end.topLeft(), QSizeF(end.width(), 1)), look::kOutline);
        look::drawText(painter, end.adjusted(0, 4, 0, 0), QObject::tr("Ends as"), look::kMuted,
                       look::font(11), Qt::AlignLeft | Qt::AlignTop);
        drawAnyFilm(painter, end.adjusted(0, 6, 0, 0), level, theme, {moves, steps + 1.0});
    });
    card->startTimer(kCardFrameMilliseconds);
    return card;
}

void PictureCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = isEnabled() && (underMouse() || hasFocus());
    painter.setPen(QPen(isLit ? look::kAccent : look::kOutline, isLit ? 2 : 1));
    painter.setBrush(look::kCanvas);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
    QRectF words = QRectF(rect()).adjusted(10, 4, -10, -4);
    if (draw_) {
        words.setTop(words.bottom() - kCardCaptionHeight);
        draw_(painter, QRectF(QPointF(12, 12), words.topRight()),
              static_cast<double>(clock_.elapsed()) / 1000);
    }
    painter.setPen(look::kText);
    painter.setFont(look::font(13));
    painter.drawText(words, Qt::AlignCenter | Qt::TextWordWrap, accessibleName());
}

void PictureCard::timerEvent(QTimerEvent* event) {
    QAbstractButton::timerEvent(event);
    update();
}

}  // namespace sw

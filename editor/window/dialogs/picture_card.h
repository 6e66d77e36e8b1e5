#pragma once

#include <QAbstractButton>
#include <QElapsedTimer>

#include "level/level.h"
#include "support/paint/film_frame.h"
#include "theme/theme.h"

namespace sw {

/// A picture over a caption. Most are one answer to a question, and a click gives it.
class PictureCard : public QAbstractButton {
public:
    using Draw = std::function<void(QPainter&, const QRectF& area, double seconds)>;

    PictureCard(const QString& caption, Draw draw);

    /// The level as the canvas shows it.
    static PictureCard* ofLevel(const QString& caption, Level level, const Theme& theme);
    /// One moment of a film.
    static PictureCard* ofFrame(const QString& caption, Level level, FilmFrame frame, const Theme& theme);
    /// The moves, over and over in `steps`, above the board that they end on.
    static PictureCard* ofFilm(const QString& caption, Level level, Line moves, int steps,
                               const Theme& theme);

    QSize sizeHint() const override { return {300, 300}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    Draw draw_;
    QElapsedTimer clock_;
};

}  // namespace sw

#include "games/sort/paint/film.h"

#include <QPainter>

#include "games/sort/paint/picture.h"
#include "support/paint/look.h"

namespace sw {
namespace {

constexpr double kNumberHeight = 18;

class SortFilm {
public:
    SortFilm(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme)
        : painter_(painter),
          area_(area),
          colors_(theme.colorsFor(level.info.palette)),
          board_(level, MoveLimit::Ignore),
          piles_(board_.piles()),
          layout_(piles_, area, area.height() * 0.18, kNumberHeight) {}

    void draw(const FilmFrame& film) {
        for (int step = 0; const Move& each : film.moves) {
            if (board_.status() == Status::Won) break;
            const auto move = std::get<sort::Move>(each);
            const double share = film.shareOf(step);
            if (film.time < step + 1) return drawMove(move, share, film.ringed);
            if (board_.check(move)) {
                refused_ = move;
            } else {
                const int count = board_.itemsMoved(move);
                const ColorId color = piles_[move.from].top();
                piles_[move.from].height -= count;
                for (int item = 0; item < count; ++item)
                    piles_[move.to].places[piles_[move.to].height++] = color;
                board_.play(move);
            }
            // A container that has been filled shows so for a moment before it empties.
            if (film.time >= step + 1.6) piles_ = board_.piles();
            step += 2;
        }
        drawPiles(film.ringed);
        if (refused_) drawCross(*refused_);
        if (board_.status() == Status::Won && !film.moves.empty())
            look::drawChip(painter_, {area_.center().x() - 28, area_.top(), 56, 20}, QObject::tr("Won"),
                           look::kOptimal);
    }

private:
    QPointF above(int container) const {
        return {layout_.tube(container).center().x(), layout_.tube(container).top() - layout_.unit() * 0.55};
    }

    void drawPiles(const std::vector<int>& ringed) {
        for (int index = 0; index < layout_.size(); ++index) {
            const QRectF& tube = layout_.tube(index);
            drawContainer(painter_, layout_, index, piles_[index], {}, colors_, Skin::Balls);
            look::drawText(painter_, {tube.bottomLeft(), QSizeF(tube.width(), kNumberHeight)},
                           QString::number(index + 1), look::kMuted, look::font(11));
            if (std::ranges::count(ringed, index) > 0)
                painter_.strokePath(glassOf(tube), QPen(look::kFatal, 3));
        }
    }

    void drawCross(sort::Move move) {
        const QPointF middle = above(move.to);
        painter_.setPen(QPen(look::kFatal, 3, Qt::SolidLine, Qt::RoundCap));
        for (const double lean : {-7.0, 7.0})
            painter_.drawLine(middle - QPointF(lean, 7), middle + QPointF(lean, 7));
    }

    void drawMove(sort::Move move, double share, const std::vector<int>& ringed) {
        const bool isRefused = board_.check(move).has_value();
        const sort::Pile from = piles_[move.from];
        const int count = isRefused ? 0 : board_.itemsMoved(move);
        piles_[move.from].height -= count;
        drawPiles(ringed);
        if (share == 0 || isRefused)
            look::drawArrow(painter_, above(move.from),
                            (above(move.from) + above(move.to)) / 2 - QPointF(0, layout_.unit() * 0.6),
                            above(move.to), look::kAccent, 2.5);
        if (isRefused && share > 0) drawCross(move);
        for (int item = 0; item < count; ++item) {
            QPainterPath way(layout_.centerOf(move.from, from.height - 1 - item));
            way.lineTo(above(move.from));
            way.lineTo(above(move.to));
            way.lineTo(layout_.centerOf(move.to, piles_[move.to].height + item));
            const double own = std::clamp(share * (1 + 0.2 * (count - 1)) - 0.2 * item, 0.0, 1.0);
            drawBall(painter_, way.pointAtPercent(own), layout_.ballRadius(), &colors_[from.top()]);
        }
    }

    QPainter& painter_;
    QRectF area_;
    ThemeColors colors_;
    sort::Board board_;
    std::vector<sort::Pile> piles_;
    SortLayout layout_;
    std::optional<sort::Move> refused_;
};

}  // namespace

int stepsOfFilm(const sort::Level& /*level*/, const FilmFrame& film) {
    return 2 * static_cast<int>(film.moves.size());
}

void drawFilm(QPainter& painter, const QRectF& area, const sort::Level& level, const Theme& theme,
              const FilmFrame& film) {
    SortFilm(painter, area, level, theme).draw(film);
}

}  // namespace sw

#include "games/hex/paint/film.h"

#include <QPainter>

#include "games/hex/paint/picture.h"

namespace sw {
namespace {

/// The board is seen from the front, so that heights can be compared.
constexpr double kTilt = 0.8;
/// In cell radii.
constexpr double kTileHeight = 0.075;
constexpr double kTileRadius = 0.62;
constexpr double kHover = 0.7;

Events eventsOfPlacing(const hex::Level& level, const Line& moves) {
    Events events;
    hex::Field field(level);
    const std::optional<int> cell =
        moves.empty() ? std::nullopt : field.layout().indexOf(std::get<hex::Move>(moves.front()).cell);
    if (cell && field.freeCells().contains(*cell))
        field.place(*cell, hex::runsOf(level.queue.front()), &events);
    std::erase_if(events, [](const Event& event) {
        return event.type != Event::Type::Transfer && event.type != Event::Type::Clear;
    });
    return events;
}

class HexFilm {
public:
    HexFilm(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme)
        : painter_(painter), level_(level), colors_(theme.colorsFor(level.info.palette)) {
        const double headroom = area.height() * (level.cells.size() > 10 ? 0.08 : 0.3);
        layout_ = HexLayout(shapeOf(level), hex::topsOf(level),
                            QRectF(area.left(), 0, area.width(), (area.height() - headroom) / kTilt));
        top_ = area.top() + headroom;
        for (const hex::Cell& cell : level.cells) stacks_.push_back(cell.stack);
    }

    void draw(const FilmFrame& film) {
        Stack flying;
        QPointF at;
        double opacity = 1;
        int marked = -1;
        if (!film.moves.empty()) {
            marked =
                static_cast<int>(std::ranges::find(level_.cells, std::get<hex::Move>(film.moves.front()).cell,
                                                   &hex::Cell::at) -
                                 level_.cells.begin());
            (film.time < 1 ? flying : stacks_[marked]) = level_.queue.front();
            at = centerOf(marked) - QPointF(0, kHover * layout_.radius() * (1 - film.shareOf(0)));
        }
        for (int step = 1; const Event& event : eventsOfPlacing(level_, film.moves)) {
            if (film.time < step) break;
            Stack& giver = stacks_[event.place];
            giver.resize(giver.size() - std::min<std::size_t>(giver.size(), event.count));
            const bool isTransfer = event.type == Event::Type::Transfer;
            if (const double share = film.shareOf(step++); share < 1) {
                flying.assign(event.count, event.color);
                at = QLineF(topOf(event.place), topOf(isTransfer ? event.to : event.place)).pointAt(share) -
                     QPointF(0, layout_.radius() * (isTransfer ? 2 * share * (1 - share) : 0.4 * share));
                opacity = isTransfer ? 1 : 1 - share;
                break;
            }
            if (isTransfer) stacks_[event.to].insert(stacks_[event.to].end(), event.count, event.color);
        }
        drawCells(marked, film.ringed);
        painter_.setOpacity(opacity);
        drawPile(at, flying);
        painter_.setOpacity(1);
    }

private:
    QPointF centerOf(int cell) const {
        const QPointF flat = layout_.centerOf(level_.cells[cell].at);
        return {flat.x(), top_ + flat.y() * kTilt};
    }
    QPointF topOf(int cell) const {
        return centerOf(cell) -
               QPointF(0, kTileHeight * layout_.radius() * static_cast<double>(stacks_[cell].size()));
    }

    void drawHexagon(QPointF center, double radius, const QColor& fill, const QPen& edge) {
        painter_.setPen(edge);
        painter_.setBrush(fill);
        painter_.drawPolygon(QTransform::fromScale(1, kTilt)
                                 .map(hexagonAt({}, radius * layout_.radius(), layout_.tops()))
                                 .translated(center));
    }

    void drawCells(int marked, const std::vector<int>& ringed) {
        std::multimap<double, int> backToFront;
        for (int cell = 0; cell < std::ssize(stacks_); ++cell) {
            const bool isRinged = std::ranges::count(ringed, cell) > 0;
            drawHexagon(centerOf(cell), 0.93,
                        level_.cells[cell].blocker == hex::Blocker::None ? look::kOutline : look::kCanvas,
                        isRinged || cell == marked ? QPen(isRinged ? look::kFatal : look::kAccent, 2.5)
                                                   : QPen(Qt::NoPen));
            backToFront.emplace(centerOf(cell).y(), cell);
        }
        for (const auto& [depth, cell] : backToFront) drawPile(centerOf(cell), stacks_[cell]);
    }

    /// With the length of its top run.
    void drawPile(QPointF foot, const Stack& tiles) {
        if (tiles.empty()) return;
        for (const ColorId tile : tiles) {
            const QColor color = look::colorOf(colors_[tile].color);
            drawHexagon(foot, kTileRadius, color.darker(165), Qt::NoPen);
            foot.ry() -= kTileHeight * layout_.radius() * 0.35;
            drawHexagon(foot, kTileRadius, color.darker(112), Qt::NoPen);
            foot.ry() -= kTileHeight * layout_.radius() * 0.65;
        }
        const QColor top = look::colorOf(colors_[tiles.back()].color);
        drawHexagon(foot, kTileRadius, top, Qt::NoPen);
        look::drawText(painter_, {foot, foot}, QString::number(hex::runsOf(tiles).back().count),
                       look::inkOn(top), look::font(std::max(8.0, layout_.radius() * 0.5), QFont::Bold));
    }

    QPainter& painter_;
    const hex::Level& level_;
    ThemeColors colors_;
    HexLayout layout_;
    double top_ = 0;
    std::vector<Stack> stacks_;
};

}  // namespace

int stepsOfFilm(const hex::Level& level, const FilmFrame& film) {
    return 1 + static_cast<int>(eventsOfPlacing(level, film.moves).size());
}

void drawFilm(QPainter& painter, const QRectF& area, const hex::Level& level, const Theme& theme,
              const FilmFrame& film) {
    HexFilm(painter, area, level, theme).draw(film);
}

}  // namespace sw

#include "games/hex/rules/snapping.h"
#include "games/hex/rules/stage.h"

namespace sw::hex {
namespace {

class Dragging : public motion::TouchInput {
public:
    explicit Dragging(Board board) : board_(std::move(board)) {}

    Result press(const motion::Touch& touch) override {
        const std::optional<int> pile = pileAt(touch, [this](int each) { return each >= board_.places(); });
        letGo();
        if (!pile || board_.tray()[*pile - board_.places()].empty()) return {};
        snapper_ = {};
        return hold(*pile, touch.now);
    }

    Result release(const motion::Touch& touch) override {
        const std::optional<Point> point = pointOnBoard(touch);
        const int pile = letGo();
        ghost_.reset();
        if (!point) return {};
        const Move move{pile - board_.places(), snapper_.drop(*point)};
        const std::optional<Refusal> refusal = board_.check(move);
        return !refusal                         ? Result{true, move}
               : refusal == Refusal::NoSuchCell ? Result()
                                                : refuse(pile, touch.now);
    }

    std::optional<motion::Vec2> aimOf(const motion::Touch& touch) const override {
        if (held() < 0) return std::nullopt;
        return motion::Vec2{touch.at.x, touch.at.y - motion::liftAfter(heldFor(touch)) * touch.dp};
    }

    std::vector<Zone> zones() const override {
        std::vector<Zone> zones;
        for (const Coord cell : board_.layout().coords) zones.push_back({outlineOf(cell, 1)});
        if (ghost_) zones.push_back({outlineOf(*ghost_, motion::Snapper::kHold), true});
        return zones;
    }

private:
    void carry(motion::Hand& hand, const motion::Touch& touch) override {
        // Over the stacks on the board.
        constexpr float kCarryHeight = 3;
        const std::optional<Point> point = pointOnBoard(touch);
        const std::optional<motion::Vec3> carried = touch.camera.onPlane(*aimOf(touch), kCarryHeight);
        if (!point || !carried) return;
        hand.offset = *carried - touch.stage.piles[held()].foot;
        ghost_ = snapper_.follow(*point, touch.now);
        const std::optional<int> cell = board_.layout().indexOf(*ghost_);
        if (cell && board_.field().freeCells().contains(*cell)) hand.ghost = *cell;
    }

    std::optional<Point> pointOnBoard(const motion::Touch& touch) const {
        const std::optional<motion::Vec2> aim = aimOf(touch);
        const std::optional<motion::Vec3> hit = aim ? touch.camera.onPlane(*aim, 0) : std::nullopt;
        return hit ? std::optional(pointUnder({hit->x, hit->z}, board_.layout().tops)) : std::nullopt;
    }

    std::vector<motion::Vec3> outlineOf(Coord cell, double reach) const {
        const Point center = centerOf(cell);
        std::vector<motion::Vec3> corners;
        for (int corner = 0; corner < 6; ++corner) {
            const double angle = corner * std::numbers::pi / 3;
            const Point point =
                shownAt({center.x + reach * std::sin(angle), center.y + reach * std::cos(angle)},
                        board_.layout().tops);
            corners.push_back({static_cast<float>(point.x), 0, static_cast<float>(point.y)});
        }
        return corners;
    }

    Board board_;
    motion::Snapper snapper_;
    std::optional<Coord> ghost_;
};

}  // namespace

std::unique_ptr<motion::TouchInput> touchInputFor(const Board& board) {
    return std::make_unique<Dragging>(board);
}

}  // namespace sw::hex

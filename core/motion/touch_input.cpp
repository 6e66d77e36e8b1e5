#include "motion/touch_input.h"

#include <algorithm>
#include <cmath>

#include <QLineF>

namespace sw {
namespace {

constexpr double kShakeSeconds = 0.35;
constexpr double kRiseSeconds = 0.12;
/// A dragged stack floats this high, over the stacks on the board.
constexpr float kCarryHeight = 3;

}  // namespace

std::optional<int> TouchInput::pileAt(const Touch& touch, const std::function<bool(int)>& counts) const {
    std::optional<int> nearest;
    double least = 1.5;
    for (int pile = 0; pile < stage().size(); ++pile) {
        for (int place = 0; counts(pile) && place < stage().piles[pile].room; ++place) {
            const motion::Vec3 center = stage().placeOf(pile, place);
            const QPointF pixel = touch.camera.project(center);
            const double unit =
                std::max(QLineF(pixel, touch.camera.project(center + motion::Vec3{1, 0, 0})).length(),
                         QLineF(pixel, touch.camera.project(center + motion::Vec3{0, 0, 1})).length());
            if (const double distance = QLineF(pixel, touch.at).length() / unit; distance < least) {
                least = distance;
                nearest = pile;
            }
        }
    }
    return nearest;
}

bool TouchInput::press(const Touch& touch) {
    if (const std::optional<Booster> booster = context_.aim()) {
        const std::vector<int> targets = context_.playhead().board()->targetsOf(*booster);
        const std::optional<int> cell =
            pileAt(touch, [&](int pile) { return std::ranges::binary_search(targets, pile); });
        if (cell) context_.boost(*booster, *cell);
        return cell.has_value();
    }
    if (!context_.isInPlay() || !context_.canMove()) return false;
    const hex::Board* board = context_.playhead().board()->as<hex::Board>();
    const int firstSlot = board ? board->layout().cellCount() : 0;
    const std::optional<int> pile = pileAt(touch, [firstSlot](int each) { return each >= firstSlot; });
    if (!pile || (board && board->tray()[*pile - firstSlot].empty())) {
        letGo();
        return false;
    }
    // A player who is quicker than the last move's motion does not wait for it.
    context_.playhead().seek(context_.playhead().step());
    if (!board) {
        tap(*pile, touch.now);
        return true;
    }
    context_.setTraySlot(*pile - firstSlot);
    held_ = *pile;
    heldSince_ = touch.now;
    snapper_ = {};
    return true;
}

void TouchInput::tap(int container, double now) {
    const sort::Board& board = *context_.playhead().board()->as<sort::Board>();
    const int source = std::exchange(held_, -1);
    if (source == container) return;
    if (source >= 0 && !board.check({source, container})) {
        context_.tryMove(sort::Move{source, container});
    } else if (source < 0 && board.piles()[container].height > 0 && board.piles()[container].lock == 0) {
        held_ = container;
        heldSince_ = now;
    } else {
        refuse(container, now);
    }
}

void TouchInput::refuse(int pile, double now) {
    shaken_ = pile;
    shakenAt_ = now;
    onRefusal_();
}

std::optional<hex::Point> TouchInput::pointOnBoard(const Touch& touch) const {
    const std::optional<motion::Vec3> hit = touch.camera.onPlane(aimOf(touch, touch.now - heldSince_), 0);
    return hit ? std::optional(hex::pointUnder({hit->x, hit->z}, stage().tops)) : std::nullopt;
}

void TouchInput::release(const Touch& touch) {
    if (!isDragging()) return;
    const hex::Board& board = *context_.playhead().board()->as<hex::Board>();
    const std::optional<hex::Point> point = pointOnBoard(touch);
    const int pile = held_;
    letGo();
    if (!point) return;
    const hex::Move move{pile - board.layout().cellCount(), snapper_.drop(*point)};
    if (const std::optional<Refusal> refusal = board.check(move); !refusal) {
        context_.tryMove(move);
        context_.playhead().skipPlacing();
    } else if (refusal != Refusal::NoSuchCell) {
        refuse(pile, touch.now);
    }
}

void TouchInput::letGo() {
    held_ = -1;
    ghost_.reset();
}

Hand TouchInput::follow(const Touch& touch) {
    Hand hand{.held = held_};
    if (const double age = (touch.now - shakenAt_) / kShakeSeconds; shaken_ >= 0 && age < 1) {
        hand.shaken = shaken_;
        hand.shake = static_cast<float>(0.3 * (1 - age) * std::sin(age * 22));
    }
    if (held_ < 0) return hand;
    if (const sort::Board* board = context_.playhead().board()->as<sort::Board>()) {
        const sort::Pile& pile = board->piles()[held_];
        hand.firstPlace = pile.height - (board->rules().move == sort::MoveRule::Run ? pile.topRun() : 1);
        const float rise = stage().piece == motion::Piece::Ball
                               ? stage().piles[held_].step.y * (static_cast<float>(pile.room()) + 1.1F)
                               : 0.7F;
        hand.offset.y = rise * static_cast<float>(std::min(1.0, (touch.now - heldSince_) / kRiseSeconds));
        return hand;
    }
    const std::optional<hex::Point> point = pointOnBoard(touch);
    const std::optional<motion::Vec3> carried =
        touch.camera.onPlane(aimOf(touch, touch.now - heldSince_), kCarryHeight);
    if (!point || !carried) return hand;
    hand.offset = *carried + stage().piles[held_].foot * -1;
    ghost_ = snapper_.follow(*point, touch.now);
    const hex::Field& field = context_.playhead().board()->as<hex::Board>()->field();
    if (const std::optional<int> cell = field.layout().indexOf(*ghost_);
        cell && field.freeCells().contains(*cell))
        hand.ghost = *cell;
    return hand;
}

}  // namespace sw

#include "motion/touch_input.h"

#include <algorithm>

namespace sw::motion {

std::optional<PilePlace> placeAt(const Touch& touch, const std::function<bool(int)>& counts) {
    std::optional<PilePlace> nearest;
    double least = 1.5;
    for (int pile = 0; pile < touch.stage.size(); ++pile) {
        // The air above a cell's stack is in front of the cell behind it.
        const Stage::Pile& own = touch.stage.piles[pile];
        const int reach = pile < touch.stage.firstSource
                              ? std::max(1, static_cast<int>(own.place.pieces.size()))
                              : own.room;
        for (int place = 0; counts(pile) && place < reach; ++place) {
            const Vec3 center = touch.stage.placeOf(pile, place);
            const Vec2 pixel = touch.camera.project(center);
            const double unit = std::max(distance(pixel, touch.camera.project(center + Vec3{1, 0, 0})),
                                         distance(pixel, touch.camera.project(center + Vec3{0, 0, 1})));
            if (const double away = distance(pixel, touch.at) / unit; away < least) {
                least = away;
                nearest = {pile, place};
            }
        }
    }
    return nearest;
}

std::optional<int> pileAt(const Touch& touch, const std::function<bool(int)>& counts) {
    const std::optional<PilePlace> place = placeAt(touch, counts);
    return place ? std::optional(place->pile) : std::nullopt;
}

double liftAfter(double seconds) {
    constexpr double kLift = 38;
    constexpr double kEasing = 0.14;
    return kLift * (1 - std::pow(1 - std::clamp(seconds / kEasing, 0.0, 1.0), 3));
}

TouchInput::Result TouchInput::hold(int pile, double now) {
    held_ = pile;
    heldSince_ = now;
    return {true};
}

TouchInput::Result TouchInput::refuse(int pile, double now) {
    shaken_ = pile;
    shakenAt_ = now;
    return {.isTaken = true, .isRefused = true};
}

Hand TouchInput::follow(const Touch& touch) {
    constexpr double kShakeSeconds = 0.35;
    Hand hand{.held = held_};
    if (const double age = (touch.now - shakenAt_) / kShakeSeconds; shaken_ >= 0 && age < 1) {
        hand.shaken = shaken_;
        hand.shake = static_cast<float>(0.3 * (1 - age) * std::sin(age * 22));
    }
    if (held_ >= 0) carry(hand, touch);
    return hand;
}

}  // namespace sw::motion

#include "motion/clip.h"

#include <algorithm>
#include <numbers>

namespace sw::motion {
namespace {

constexpr float kArcLift = 2.2F;
constexpr float kSecondsToTheGoal = 0.5F;

TilePose poseDuring(const Flight& flight, float progress) {
    using enum Flight::Path;
    TilePose pose = flight.landed;
    if (flight.path == Appear) {
        pose.scale = progress * (2 - progress);
        return pose;
    }
    const float t = eased(progress);
    const Vec3 from = flight.from;
    const Vec3 to = flight.landed.at;
    pose.pile = -1;
    pose.at = between(from, to, t);
    pose.course = to.x - from.x;
    if (flight.path == Vanish) {
        pose.scale = (1 + progress) * (1 - progress * progress);
        pose.leaving = progress;
        pose.lift = std::min(1.0F, 5 * progress);
    }
    // By whole sixths of a turn, so that a nut starts and ends as it rests.
    if (flight.path == Screw)
        pose.heading = std::round(2 * (from.y - to.y)) * (1 - t) * std::numbers::pi_v<float> / 3;
    if (flight.path == Arc || flight.path == Flip) {
        // A quadratic Bezier curve whose middle point lies above the higher end.
        const float middle = std::max(from.y, to.y) + kArcLift;
        pose.at.y = (1 - t) * (1 - t) * from.y + 2 * t * (1 - t) * middle + t * t * to.y;
        pose.lift = 4 * progress * (1 - progress);
    }
    if (flight.path == Flip) {
        // A hexagon lands on its own outline only when it turns about one of its axes.
        constexpr float kAxisStep = std::numbers::pi_v<float> / 6;
        pose.heading = std::round(std::atan2(to.x - from.x, to.z - from.z) / kAxisStep) * kAxisStep;
        pose.flip = std::numbers::pi_v<float> * t;
    }
    return pose;
}

}  // namespace

void Clip::pose(float time, TilePool& pool) const {
    const std::span<TilePose> poses = pool.fill(start_);
    // A slot's flights stand in the order of time, so the last that has started has the last word.
    for (const Flight& flight : flights_) {
        if (time < flight.start) continue;
        poses[flight.slot] = time >= flight.end
                                 ? flight.landed
                                 : poseDuring(flight, (time - flight.start) / (flight.end - flight.start));
    }
}

float Clip::secondsSince(Cue::Kind kind, int pile, float time) const {
    const auto cue =
        std::ranges::find_if(cues_, [&](const Cue& each) { return each.kind == kind && each.pile == pile; });
    return cue == cues_.end() ? -1 : time - cue->time;
}

int Clip::tilesClearedBy(float time) const {
    int tiles = 0;
    for (const Cue& cue : cues_)
        tiles += cue.kind == Cue::Kind::Clear && cue.time + kSecondsToTheGoal <= time ? cue.count : 0;
    return tiles;
}

void Clip::countGoal(float time, GoalParts& parts) const {
    const bool isOver = !stops_.empty() && (time >= duration_ || hasHappened(Cue::Kind::Win, 0, time));
    parts = isOver ? goal_ : stage_.goal;
    for (const Cue& cue : cues_) {
        if (isOver || cue.kind != Cue::Kind::Clear || cue.time + kSecondsToTheGoal > time) continue;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (parts[part].color == cue.color || parts[part].label == "tiles")
                parts[part].done = std::min(goal_[part].done, parts[part].done + cue.count);
        }
    }
}

bool Clip::shows(int pile, float time) const {
    return stage_.piles[pile].place.state != Place::State::Gone &&
           !(stage_.dropsClearedPiles && hasHappened(Cue::Kind::Clear, pile, time - duration_ / 10));
}

}  // namespace sw::motion

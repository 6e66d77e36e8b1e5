#include "web/screen.h"

#include <algorithm>

namespace sw::web {

void Screen::setViewport(const Viewport& viewport) {
    viewport_ = viewport;
    if (clip_) aim();
}

void Screen::setShowsMarks(bool shows) {
    view_.showsMarks = shows;
    isStale_ = true;
}

void Screen::setOwnArt(std::string_view bytes) {
    if (bytes.size() == sizeof(view_.art)) std::ranges::copy(bytes, reinterpret_cast<char*>(&view_.art));
    isStale_ = true;
}

void Screen::aim() {
    camera_ = motion::Camera(clip_->stage(), {}, viewport_.size, viewport_.above, viewport_.below);
    view_.facing = camera_.facing();
    view_.eye = camera_.eye();
    view_.goal = camera_.pointAt(viewport_.goal, 0.8F);
    isStale_ = true;
}

void Screen::show(const Board& before, const std::optional<PlayStep>& step, double now) {
    clip_ = clipOf(before, step, feel_);
    // A finger has put a stack from the tray down already.
    time_ = step && before.facts().hasTray ? clip_->stops().front() : 0;
    startedAt_ = now - time_;
    nextCue_ = 0;
    aim();
}

void Screen::point(motion::Vec2 at, bool isFinger) {
    pointer_ = at;
    isFinger_ = isFinger;
}

void Screen::answer(PlayController::Touched touched, double now) {
    if (touched.isRefused) mixer_.play(motion::Sound::Buzz, 1);
    if (!touched.isTaken || touched.hasActed) return;
    // A player who is quicker than the last move's motion does not wait for it.
    startedAt_ = now - clip_->duration() - 1;
    nextCue_ = clip_->cues().size();
}

Screen::Frame Screen::compose(double now, const motion::Hand& hand) {
    const float time = std::clamp(static_cast<float>(now - startedAt_), time_, clip_->duration());
    isStale_ |= std::exchange(hand_, hand) != hand;
    isStale_ |= std::exchange(time_, time) != time;
    for (; nextCue_ < clip_->cues().size() && clip_->cues()[nextCue_].time <= time; ++nextCue_)
        mixer_.play(clip_->cues()[nextCue_], false);
    if (!std::exchange(isStale_, false)) return time < clip_->duration() ? Frame::Waiting : Frame::Still;

    scene_.compose(*clip_, time, hand, view_);
    for (int layer = 0; layer < motion::kLayers; ++layer) {
        rows_[layer].clear();
        std::ranges::transform(scene_.instancesOf(layer), std::back_inserter(rows_[layer]), motion::rowsOf);
    }
    return Frame::Drawn;
}

std::array<float, 32> Screen::matrices() const {
    const auto [x, y, z] = camera_.facing().inverse();
    const motion::Vec3 origin = camera_.facing().inverse() * (camera_.eye() * -1);
    const float scale = 1 / std::tan(motion::radiansOf(motion::Camera::kFieldOfView / 2));
    const float across = scale * static_cast<float>(viewport_.size.y / viewport_.size.x);
    const float nearest = camera_.distance() / 10;
    const float farthest = camera_.distance() * 4;
    // clang-format off
    return {x.x, x.y, x.z, 0,
            y.x, y.y, y.z, 0,
            z.x, z.y, z.z, 0,
            origin.x, origin.y, origin.z, 1,
            across, 0, 0, 0,
            0, scale, 0, 0,
            0, 0, (farthest + nearest) / (nearest - farthest), -1,
            0, 0, 2 * farthest * nearest / (nearest - farthest), 0};
    // clang-format on
}

std::span<const std::int16_t> Screen::takeSound() {
    constexpr std::size_t kBlock = 512;
    sound_.clear();
    while (mixer_.voicesSounding() > 0) {
        sound_.resize(sound_.size() + kBlock);
        mixer_.mix(std::span(sound_).last(kBlock));
    }
    return sound_;
}

std::pair<motion::Vec2, motion::Vec2> Screen::gestureFor(MoveEnds move) const {
    const motion::Stage& stage = clip_->stage();
    const auto middleOf = [&](int pile) {
        return camera_.project(stage.placeOf(pile, stage.piles[pile].room / 2));
    };
    if (stage.firstSource == 0) return {middleOf(move.from), middleOf(move.to)};
    const motion::Vec2 cell = camera_.project(stage.piles[move.to].foot);
    return {camera_.project(stage.placeOf(stage.firstSource + move.from, 1)),
            {cell.x, cell.y + (isFinger_ ? motion::liftAfter(1) : 0)}};
}

}  // namespace sw::web

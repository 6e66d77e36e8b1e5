#include "window/context/playhead.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

constexpr int kFrameMilliseconds = 16;
/// Nearer than this to a stop is at it.
constexpr float kInstant = 1e-4F;

}  // namespace

Playhead::Playhead() {
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(kFrameMilliseconds);
    connect(&frames_, &QTimer::timeout, this, &Playhead::catchUp);
}

void Playhead::setLevel(const std::shared_ptr<const Level>& level) {
    start_.reset();
    if (level && !whyUnplayable(*level)) start_.emplace(*level, MoveLimit::Ignore);
    startOver();
}

void Playhead::copyLineOf(const Playhead& other) {
    feel_ = other.feel_;
    start_ = other.start_;
    startOver();
    setSteps(other.steps_);
}

void Playhead::startOver() {
    steps_.clear();
    pauses_.clear();
    losingMove_.reset();
    frames_.stop();
    isPlaying_ = false;
    step_ = 0;
    progress_ = 1;
    rebuild(step_);
    measureFrom(0);
    emit lineChanged();
    emit stepped();
    emit moved();
}

void Playhead::setSteps(PlaySteps steps) {
    if (steps == steps_) return;
    const auto kept = static_cast<int>(std::ranges::mismatch(steps, steps_).in1 - steps.begin());
    if (kept < step_) seek(0);
    steps_ = std::move(steps);
    pauses_.clear();
    losingMove_.reset();
    measureFrom(kept);
    emit lineChanged();
    emit moved();
}

void Playhead::setPauses(std::vector<double> pauses) {
    pauses_ = std::move(pauses);
    setLosingMove(std::nullopt);
}

void Playhead::setLosingMove(std::optional<int> move) {
    losingMove_ = move;
    emit moved();
}

void Playhead::setFeel(const Feel& feel) {
    if (std::exchange(feel_, feel) == feel) return;
    rebuild(step_);
    measureFrom(0);
    emit lineChanged();
    emit moved();
}

std::optional<Move> Playhead::nextMove() const {
    const Move* move = step_ < length() ? std::get_if<Move>(&steps_[step_]) : nullptr;
    return move ? std::optional(*move) : std::nullopt;
}

int Playhead::movesAmong(int steps) const {
    return static_cast<int>(std::count_if(steps_.begin(), steps_.begin() + steps, [](const PlayStep& step) {
        return std::holds_alternative<Move>(step);
    }));
}

void Playhead::seek(int step, double progress) {
    frames_.stop();
    isPlaying_ = false;
    goTo(std::clamp(step, 0, length()), progress);
}

void Playhead::seekSeconds(double seconds) {
    const int step = std::min(
        length(),
        static_cast<int>(std::ranges::lower_bound(ends_, seconds, {}, &StepEnd::seconds) - ends_.begin()));
    seek(step, step == 0 ? 1
                         : std::min(1.0, (seconds - ends_[step - 1].seconds) /
                                             (ends_[step].seconds - ends_[step - 1].seconds)));
}

void Playhead::toNextStop() {
    if (progress_ == 1 && step_ == length()) return;
    if (progress_ == 1) seek(step_ + 1, 0);
    const auto stop = std::ranges::upper_bound(clip_->stops(), clipTime() + kInstant);
    seek(step_, stop == clip_->stops().end() ? 1 : *stop / clip_->duration());
}

void Playhead::toPreviousStop() {
    if (step_ == 0) return;
    const auto stop = std::ranges::lower_bound(clip_->stops(), clipTime() - kInstant);
    if (stop == clip_->stops().begin()) {
        seek(step_ - 1);
    } else {
        seek(step_, *(stop - 1) / clip_->duration());
    }
}

void Playhead::advance() {
    if (step_ == length()) return;
    sinceFrame_.start();
    frames_.start();
    goTo(step_ + 1, 0);
}

void Playhead::take(const PlayStep& step) {
    if (step_ == length() || steps_[step_] != step) {
        PlaySteps steps(steps_.begin(), steps_.begin() + step_);
        steps.push_back(step);
        setSteps(std::move(steps));
    }
    advance();
}

void Playhead::skipPlacing() {
    moveTo(clip_->stops().front() / clip_->duration());
}

void Playhead::playUpTo(int step) {
    setPlaying(step > step_);
    if (isPlaying_) stop_ = step;
}

void Playhead::setPlaying(bool isPlaying) {
    stop_.reset();
    isPlaying_ = isPlaying && length() > 0;
    if (!isPlaying_) {
        frames_.stop();
        emit moved();
        return;
    }
    sinceFrame_.start();
    frames_.start();
    goTo(step_ == length() && progress_ == 1 ? 0 : step_, progress_);
}

void Playhead::catchUp() {
    if (!isMoving()) return;
    const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9 * speed_;
    sinceFrame_.start();
    waited_ += seconds;
    if (progress_ < 1) {
        moveTo(std::min(1.0, progress_ + seconds / clip_->duration()));
    } else if (step_ == stop_) {
        setPlaying(false);
    } else if (isPlaying_ && step_ < length()) {
        if (pauses_.empty() || waited_ >= pauses_[step_]) advance();
    } else {
        setPlaying(isPlaying_ && loops_);
    }
}

void Playhead::moveTo(double progress) {
    const float from = progress_ > 0 ? clipTime() + kInstant : 0;
    goTo(step_, progress);
    for (const motion::Cue& cue : clip_->cues()) {
        if (cue.time >= from && cue.time < clipTime() + kInstant) emit cued(cue);
    }
}

void Playhead::goTo(int step, double progress) {
    progress_ = step == 0 ? 1 : progress;
    if (const int wasAt = std::exchange(step_, step); wasAt != step) {
        waited_ = 0;
        rebuild(wasAt);
        emit stepped();
    }
    emit moved();
}

void Playhead::rebuild(int wasAt) {
    const bool goesOn = wasAt < step_;
    if (!goesOn) board_ = start_;
    for (int step = goesOn ? wasAt : 0; step + 1 < step_; ++step) applyTo(*board_, steps_[step]);
    const std::optional<PlayStep> last = step_ > 0 ? std::optional(steps_[step_ - 1]) : std::nullopt;
    clip_ = board_ ? std::optional(clipOf(*board_, last, feel_)) : std::nullopt;
    if (last) applyTo(*board_, *last);
}

void Playhead::measureFrom(int first) {
    ends_.resize(first + 1);
    ticks_.resize(ends_.back().ticks);
    if (first == 0) ends_[0].peakTiles = start_ ? clipOf(*start_).peakTiles() : 0;
    const bool goesOn = step_ <= first;
    std::optional<Board> board = goesOn ? board_ : start_;
    for (int step = goesOn ? step_ : 0; step < length(); applyTo(*board, steps_[step++])) {
        if (step < first) continue;
        const motion::Clip clip = clipOf(*board, steps_[step], feel_);
        for (const motion::Cue& cue : clip.cues()) {
            ticks_.push_back({step + static_cast<double>(cue.time / clip.duration()),
                              cue.kind == motion::Cue::Kind::Clear || cue.kind == motion::Cue::Kind::Win});
        }
        ends_.push_back(
            {seconds() + clip.duration(), ticks_.size(), std::max(peakTiles(), clip.peakTiles())});
    }
}

}  // namespace sw

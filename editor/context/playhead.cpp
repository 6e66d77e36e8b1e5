#include "context/playhead.h"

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
    isBoosted_ = false;
    startOver();
}

void Playhead::goOnFrom(Board board) {
    start_.emplace(std::move(board));
    isBoosted_ = true;
    startOver();
}

void Playhead::copyLineOf(const Playhead& other) {
    feel_ = other.feel_;

    start_.reset();
    if (other.start_) start_.emplace(*other.start_);
    isBoosted_ = other.isBoosted_;
    startOver();
    setLine(other.line_);
}

void Playhead::startOver() {
    line_.clear();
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

void Playhead::setLine(Line line) {
    if (line == line_) return;
    const auto kept = static_cast<int>(std::ranges::mismatch(line, line_).in1 - line.begin());
    if (kept < step_) seek(0);
    line_ = std::move(line);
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
    return step_ < length() ? std::optional(line_[step_]) : std::nullopt;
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

void Playhead::skipPlacing() {
    moveTo(clip_->stops().front() / clip_->duration());
}

void Playhead::setPlaying(bool isPlaying) {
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
    before_ = goesOn ? board_ : start_;
    for (int move = goesOn ? wasAt : 0; move + 1 < step_; ++move) before_->play(line_[move]);
    board_ = before_;
    const std::optional<Move> last = step_ > 0 ? std::optional(line_[step_ - 1]) : std::nullopt;
    if (last) board_->play(*last);
    clip_ = before_ ? std::optional(clipOf(*before_, last, feel_)) : std::nullopt;
}

void Playhead::measureFrom(int first) {
    ends_.resize(first + 1);
    ticks_.resize(ends_.back().ticks);
    if (first == 0) ends_[0].peakTiles = start_ ? clipOf(*start_).peakTiles() : 0;
    const bool goesOn = step_ <= first;
    std::optional<Board> board = goesOn ? board_ : start_;
    for (int step = goesOn ? step_ : 0; step < length(); board->play(line_[step++])) {
        if (step < first) continue;
        const motion::Clip clip = clipOf(*board, line_[step], feel_);
        for (const motion::Cue& cue : clip.cues()) {
            ticks_.push_back({step + static_cast<double>(cue.time / clip.duration()),
                              cue.kind == motion::Cue::Kind::Clear || cue.kind == motion::Cue::Kind::Win});
        }
        ends_.push_back(
            {seconds() + clip.duration(), ticks_.size(), std::max(peakTiles(), clip.peakTiles())});
    }
}

}  // namespace sw

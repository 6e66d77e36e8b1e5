#include "playback/playhead.h"

#include <algorithm>

namespace sw {
namespace {

constexpr int kFrameMilliseconds = 16;

}  // namespace

Playhead::Playhead() {
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(kFrameMilliseconds);
    connect(&frames_, &QTimer::timeout, this, &Playhead::tick);
}

void Playhead::setLevel(const std::shared_ptr<const Level>& level) {
    start_.reset();
    if (level && !whyUnplayable(*level)) start_.emplace(*level, MoveLimit::Ignore);
    line_.clear();
    frames_.stop();
    isPlaying_ = false;
    step_ = 0;
    progress_ = 1;
    rebuild();
    emit lineChanged();
    emit stepped();
    emit moved();
}

void Playhead::setLine(Line line) {
    if (line == line_) return;
    if (std::ranges::mismatch(line, line_).in1 - line.begin() < step_) seek(0);
    line_ = std::move(line);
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

void Playhead::advance() {
    if (step_ == length()) return;
    sinceFrame_.start();
    frames_.start();
    goTo(step_ + 1, 0);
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

void Playhead::goTo(int step, double progress) {
    progress_ = step == 0 ? 1 : progress;
    if (std::exchange(step_, step) != step) {
        rebuild();
        emit stepped();
    }
    emit moved();
}

void Playhead::rebuild() {
    before_.reset();
    board_.reset();
    clip_.reset();
    if (!start_) return;
    before_.emplace(*start_);
    for (int move = 0; move + 1 < step_; ++move) before_->play(line_[move]);
    board_.emplace(*before_);
    const std::optional<Move> last = step_ > 0 ? std::optional(line_[step_ - 1]) : std::nullopt;
    if (last) board_->play(*last);
    clip_.emplace(*before_, last);
}

void Playhead::tick() {
    const double seconds = static_cast<double>(sinceFrame_.restart()) / 1000;
    if (progress_ < 1) {
        goTo(step_, std::min(1.0, progress_ + seconds / clip_->duration()));
    } else if (isPlaying_ && step_ < length()) {
        advance();
    } else {
        setPlaying(false);
    }
}

}  // namespace sw

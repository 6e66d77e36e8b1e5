#include "window/context/play_mode.h"

#include <algorithm>

#include "analysis/solve.h"
#include "play/play_session.h"

namespace sw {

PlayMode::PlayMode(Playhead& playhead) : playhead_(playhead) {
    connect(&playhead, &Playhead::stepped, this, &PlayMode::followPlayhead);
    ticks_.setInterval(50);
    connect(&ticks_, &QTimer::timeout, this, &PlayMode::tick);
}

void PlayMode::begin(const Level& level, HintKind hintKind, const std::optional<Economy>& economy) {
    controller_.begin(level, std::nullopt, hintKind, economy);
    ticks_.stop();
    seconds_ = 0;
    isOn_ = true;
    isSearchable_ = !whyUnsearchable(level);
    standings_.clear();
    followPlayhead();
}

void PlayMode::end() {
    isOn_ = false;
    ticks_.stop();
    job_.cancel();
}

bool PlayMode::offerRewarded(Reward reward) {
    const QSignalBlocker pause(ticks_);
    const bool isGranted = !ads_ || ads_->offerRewarded(reward);
    sinceTick_.start();
    return isGranted;
}

void PlayMode::tick() {
    const double before = seconds_;
    seconds_ += static_cast<double>(sinceTick_.restart()) / 1000;
    const bool isOver =
        controller_.setSeconds(seconds_) || controller_.session().board().status() == Status::Won;
    if (isOver) ticks_.stop();
    if (isOver || std::floor(before) != std::floor(seconds_)) emit changed();
}

void PlayMode::acted(const Action& action, const Board& /*before*/) {
    if (controller_.session().secondsLeft() && !ticks_.isActive() && action.kind == Action::Kind::Play) {
        sinceTick_.start();
        ticks_.start();
    }
    const PlaySteps steps = controller_.session().steps();
    if (action.kind == Action::Kind::Undo) {
        playhead_.seek(static_cast<int>(steps.size()));
        playhead_.setSteps(steps);
    } else if (action.kind != Action::Kind::Hint) {
        playhead_.take(steps.back());
    }
}

Advice PlayMode::advice() const {
    using enum Outlook::State;
    const Outlook::State state = outlook().state;
    if (state != InReach)
        return {.isSearching = state == Thinking, .hasNoWin = state != Thinking && state != Undecided};
    return {.move = standings_.at(static_cast<int>(line_.size())).result.solution.front()};
}

void PlayMode::followPlayhead() {
    if (!isOn_) return;
    // The transport steps along a game, too.
    controller_.goTo(playhead_.stepsMade());
    const PlaySession& play = controller_.session();
    const Line& made = play.moves();
    standings_.erase(
        standings_.upper_bound(static_cast<int>(std::ranges::mismatch(made, line_).in1 - made.begin())),
        standings_.end());
    if (const std::string key = play.start().key(); std::exchange(startKey_, key) != key) standings_.clear();
    line_ = made;
    isSearchable_ ? search() : job_.cancel();
    emit changed();
}

void PlayMode::search() {
    constexpr double kSecondsForAStep = 3;
    const PlaySession& play = controller_.session();
    job_.start([this, start = play.start().withoutMoveLimit(), made = line_,
                limit = play.movesLeft() + static_cast<int>(line_.size()),
                known = standings_](const Job& job) mutable {
        // From a lost position it goes back, to the move that lost it.
        for (int step = static_cast<int>(made.size()); step >= 0 && job.budget().exceededBy() == Limit::None;
             --step) {
            if (!known.contains(step) || step == std::ssize(made)) {
                Board board = start;
                playLine(board, Line(made.begin(), made.begin() + step));
                const auto report = [&](const SolveResult& result) {
                    known[step] = {result, result.status == SolveStatus::Unsolvable &&
                                               board.facts().canLoop &&
                                               deadEndAt(board) == DeadEnd::OnlyLoops};
                    job.post([this, step, standing = known[step]] {
                        standings_[step] = standing;
                        emit changed();
                        controller_.takeAdvice();
                    });
                };
                report(solveFrom(board, job.budget().within(kSecondsForAStep), report));
            }
            if (!known[step].isLostWith(limit - step)) return;
        }
    });
}

}  // namespace sw

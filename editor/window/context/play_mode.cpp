#include "window/context/play_mode.h"

#include <algorithm>

#include "analysis/solve.h"
#include "play/play_session.h"

namespace sw {

PlayMode::PlayMode(Playhead& playhead) : playhead_(playhead) {
    connect(&playhead, &Playhead::stepped, this, &PlayMode::followPlayhead);
}

void PlayMode::begin(const Level& level, HintKind hintKind, const std::optional<Economy>& economy) {
    controller_.begin(level, std::nullopt, hintKind, economy);
    isOn_ = true;
    isSearchable_ = !whyUnsearchable(level);
    standings_.clear();
    followPlayhead();
}

void PlayMode::end() {
    isOn_ = false;
    job_.cancel();
}

void PlayMode::acted(const Action& action, const Board& /*before*/) {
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

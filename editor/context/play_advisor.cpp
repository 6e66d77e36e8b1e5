#include "context/play_advisor.h"

#include <algorithm>

#include "analysis/outlook.h"
#include "analysis/solve.h"

namespace sw {
namespace {

constexpr double kSecondsForAStep = 3;

}  // namespace

PlayAdvisor::PlayAdvisor(LevelContext& context) : context_(context) {
    connect(&context, &LevelContext::levelChanged, this, [this] {
        standings_.clear();
        follow();
    });
    connect(&context, &LevelContext::modeChanged, this, &PlayAdvisor::follow);
    connect(&context.playhead(), &Playhead::stepped, this, &PlayAdvisor::follow);
}

void PlayAdvisor::follow() {
    job_.cancel();
    hint_.reset();
    awaitsHint_ = false;
    if (!context_.isInPlay()) return;
    const Line made = context_.playhead().movesMade();
    standings_.erase(
        standings_.upper_bound(static_cast<int>(std::ranges::mismatch(made, line_).in1 - made.begin())),
        standings_.end());
    // A booster or a restart brings another first board.
    if (made.empty()) standings_.clear();
    line_ = made;
    emit changed();
    if (whyUnsearchable(*context_.level())) return;
    job_.start([this, start = *context_.playhead().start(),
                limit = context_.play().movesLeft() + context_.playhead().step(), made,
                known = standings_](const Job& job) mutable {
        // From a lost position it goes back, to the move that lost it.
        for (int step = static_cast<int>(made.size()); step >= 0 && job.budget().exceededBy() == Limit::None;
             --step) {
            if (!known.contains(step) || step == std::ssize(made)) {
                Board board = start;
                playLine(board, Line(made.begin(), made.begin() + step));
                const auto report = [&](const SolveResult& result) {
                    known[step] = {result,
                                   result.status == SolveStatus::Unsolvable && hasOnlyLoopsLeft(board)};
                    job.post([this, step, standing = known[step]] { takeStanding(step, standing); });
                };
                report(solveFrom(board, job.budget().within(kSecondsForAStep), report));
            }
            if (!known[step].isLostWith(limit - step)) return;
        }
    });
}

void PlayAdvisor::takeStanding(int step, Standing standing) {
    standings_[step] = std::move(standing);
    if (awaitsHint_) askForHint();
    emit changed();
}

Outlook PlayAdvisor::outlook() const {
    return outlookOf(context_.play(), standings_, !whyUnsearchable(*context_.level()));
}

void PlayAdvisor::askForHint() {
    if (!context_.canMove()) return;
    if (context_.hintKind() == HintKind::Solver) {
        const auto now = standings_.find(context_.playhead().step());
        awaitsHint_ = now == standings_.end() || !now->second.result.hasWin();
        if (!awaitsHint_) hint_ = now->second.result.solution.front();
    } else {
        hint_ = context_.play().hint(context_.hintKind());
    }
    emit changed();
}

}  // namespace sw

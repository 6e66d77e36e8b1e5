#include "context/play_advisor.h"

#include <algorithm>

#include "analysis/recording.h"
#include "analysis/solve.h"
#include "sort/search/loops.h"

namespace sw {
namespace {

constexpr double kSecondsForAStep = 3;

/// With `movesLeft` as the move limit allows.
bool isProvenLost(const SolveResult& result, int movesLeft) {
    return result.status == SolveStatus::Unsolvable || result.lowerBound > movesLeft;
}

/// From the start of the line.
int moveLimitOf(LevelContext& context) {
    return infoOf(*context.level()).moveLimit.value_or(kMaxCount) - context.playhead().start()->movesMade();
}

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
    job_.start([this, start = *context_.playhead().start(), limit = moveLimitOf(context_), made,
                known = standings_](const Job& job) mutable {
        // From a lost position it goes back, to the move that lost it.
        for (int step = static_cast<int>(made.size()); step >= 0 && job.budget().exceededBy() == Limit::None;
             --step) {
            if (!known.contains(step) || step == std::ssize(made)) {
                Board board = start;
                playLine(board, Line(made.begin(), made.begin() + step));
                const auto report = [&](const SolveResult& result) {
                    known[step] = {result, result.status == SolveStatus::Unsolvable &&
                                               board.as<sort::Board>() &&
                                               sort::hasOnlyLoopsLeft(*board.as<sort::Board>())};
                    job.post([this, step, standing = known[step]] { takeStanding(step, standing); });
                };
                report(solveFrom(board, job.budget().within(kSecondsForAStep), report));
            }
            if (!isProvenLost(known[step].result, limit - step)) return;
        }
    });
}

void PlayAdvisor::takeStanding(int step, Standing standing) {
    standings_[step] = std::move(standing);
    if (awaitsHint_) askForHint();
    emit changed();
}

const PlayAdvisor::Standing* PlayAdvisor::standingAt(int step) const {
    const auto found = standings_.find(step);
    return found == standings_.end() ? nullptr : &found->second;
}

PlayAdvisor::Outlook PlayAdvisor::outlook() const {
    using enum Outlook::State;
    const int step = context_.playhead().step();
    const int limit = moveLimitOf(context_);
    const Status status = context_.playhead().board()->status();
    if (status == Status::Won) return {Won};
    const auto isInReachAt = [&](int at) {
        return standingAt(at) && standingAt(at)->result.hasWin() &&
               standingAt(at)->result.moves() <= limit - at;
    };
    const auto isLostAt = [&](int at) {
        return standingAt(at) && isProvenLost(standingAt(at)->result, limit - at);
    };
    const Standing* now = standingAt(step);
    if (isInReachAt(step)) return {InReach, *now->result.moves(), now->result.isProven()};

    Outlook outlook;
    if (status == Status::Lost || step >= limit) {
        outlook.state = status == Status::Lost ? NoMoves : OutOfMoves;
    } else if (isLostAt(step)) {
        outlook.state = now->hasOnlyLoops ? OnlyLoops : OutOfReach;
    } else {
        return {whyUnsearchable(*context_.level()) || (now && now->result.limit != Limit::None) ? Undecided
                                                                                                : Thinking};
    }
    int first = step;
    while (isLostAt(first - 1)) --first;
    if ((first == 0 && !context_.playhead().isBoosted()) || isInReachAt(first - 1)) outlook.lostAt = first;
    return outlook;
}

void PlayAdvisor::askForHint() {
    if (!context_.canMove()) return;
    if (context_.hintKind() == HintKind::Solver) {
        const Standing* now = standingAt(context_.playhead().step());
        awaitsHint_ = !now || !now->result.hasWin();
        if (!awaitsHint_) hint_ = now->result.solution.front();
    } else {
        hint_ = freeHint(*context_.playhead().start(), line_,
                         context_.hintKind() == HintKind::Classic ? BotKind::Hint : BotKind::Guided);
    }
    emit changed();
}

}  // namespace sw

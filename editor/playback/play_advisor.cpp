#include "playback/play_advisor.h"

#include <algorithm>

#include "playtest/recording.h"
#include "search/solve.h"
#include "search/sort/loops.h"

namespace sw {
namespace {

constexpr double kSecondsForAStep = 3;

/// With `movesLeft` as the move limit allows.
bool isProvenLost(const SolveResult& result, int movesLeft) {
    return result.status == SolveStatus::Unsolvable || result.lowerBound > movesLeft;
}

/// From the start of the line.
int moveLimitOf(Workbench& bench) {
    return infoOf(*bench.level()).moveLimit.value_or(kMaxCount) - bench.playhead().start()->movesMade();
}

}  // namespace

PlayAdvisor::PlayAdvisor(Workbench& bench) : bench_(bench) {
    connect(&bench, &Workbench::levelChanged, this, [this] {
        prospects_.clear();
        follow();
    });
    connect(&bench, &Workbench::modeChanged, this, &PlayAdvisor::follow);
    connect(&bench.playhead(), &Playhead::stepped, this, &PlayAdvisor::follow);
}

void PlayAdvisor::follow() {
    job_.cancel();
    hint_.reset();
    awaitsHint_ = false;
    if (!bench_.isInPlay()) return;
    const Line made = bench_.playhead().movesMade();
    prospects_.erase(
        prospects_.upper_bound(static_cast<int>(std::ranges::mismatch(made, line_).in1 - made.begin())),
        prospects_.end());
    // A booster or a restart brings another first board.
    if (made.empty()) prospects_.clear();
    line_ = made;
    emit changed();
    if (whyUnsearchable(*bench_.level())) return;
    job_.start([this, start = *bench_.playhead().start(), limit = moveLimitOf(bench_), made,
                known = prospects_](const Job& job) mutable {
        // From a lost position it goes back, to the move that lost it.
        for (int step = static_cast<int>(made.size()); step >= 0 && job.budget().exceededBy() == Limit::None;
             --step) {
            if (!known.contains(step) || step == std::ssize(made)) {
                Board board = start;
                playLine(board, Line(made.begin(), made.begin() + step));
                const auto report = [&](const SolveResult& result) {
                    known[step] = {result, result.status == SolveStatus::Unsolvable && board.asSort() &&
                                               sort::hasOnlyLoopsLeft(*board.asSort())};
                    job.post([this, step, prospect = known[step]] { takeProspect(step, prospect); });
                };
                report(solveFrom(board, job.budget().within(kSecondsForAStep), report));
            }
            if (!isProvenLost(known[step].result, limit - step)) return;
        }
    });
}

void PlayAdvisor::takeProspect(int step, Prospect prospect) {
    prospects_[step] = std::move(prospect);
    if (awaitsHint_) askForHint();
    emit changed();
}

const PlayAdvisor::Prospect* PlayAdvisor::prospectAt(int step) const {
    const auto found = prospects_.find(step);
    return found == prospects_.end() ? nullptr : &found->second;
}

PlayAdvisor::Outlook PlayAdvisor::outlook() const {
    using enum Outlook::State;
    const int step = bench_.playhead().step();
    const int limit = moveLimitOf(bench_);
    const Status status = bench_.playhead().board()->status();
    if (status == Status::Won) return {Won};
    const auto isInReachAt = [&](int at) {
        return prospectAt(at) && prospectAt(at)->result.hasWin() &&
               prospectAt(at)->result.moves() <= limit - at;
    };
    const auto isLostAt = [&](int at) {
        return prospectAt(at) && isProvenLost(prospectAt(at)->result, limit - at);
    };
    const Prospect* now = prospectAt(step);
    if (isInReachAt(step)) return {InReach, *now->result.moves(), now->result.isProven()};

    Outlook outlook;
    if (status == Status::Lost || step >= limit) {
        outlook.state = status == Status::Lost ? NoMoves : OutOfMoves;
    } else if (isLostAt(step)) {
        outlook.state = now->hasOnlyLoops ? OnlyLoops : OutOfReach;
    } else {
        return {whyUnsearchable(*bench_.level()) || (now && now->result.limit != Limit::None) ? Undecided
                                                                                              : Thinking};
    }
    int first = step;
    while (isLostAt(first - 1)) --first;
    if ((first == 0 && !bench_.playhead().isBoosted()) || isInReachAt(first - 1)) outlook.lostAt = first;
    return outlook;
}

void PlayAdvisor::askForHint() {
    if (!bench_.canMove()) return;
    if (bench_.hintKind() == HintKind::Solver) {
        const Prospect* now = prospectAt(bench_.playhead().step());
        awaitsHint_ = !now || !now->result.hasWin();
        if (!awaitsHint_) hint_ = now->result.solution.front();
    } else {
        hint_ = freeHint(*bench_.playhead().start(), line_,
                         bench_.hintKind() == HintKind::Classic ? BotKind::Hint : BotKind::Guided);
    }
    emit changed();
}

}  // namespace sw

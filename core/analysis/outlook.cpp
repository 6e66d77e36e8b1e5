#include "analysis/outlook.h"

#include "analysis/solve.h"
#include "analysis/win_judge.h"

namespace sw {

std::optional<int> losingStepOf(const Level& level, const PlaySteps& steps, const Budget& budget) {
    constexpr double kMostSeconds = 15;
    PlaySession play(level);
    play.goTo(steps);
    const Line& line = play.moves();
    const std::optional<int> move = WinJudge(play.start().withoutMoveLimit(), infoOf(level).moveLimit,
                                             withFixedEffort(budget.within(kMostSeconds), level))
                                        .rulingOn(line)
                                        .decidedAt;
    return move ? std::optional(static_cast<int>(steps.size() - line.size()) + *move) : std::nullopt;
}

Outlook outlookOf(const PlaySession& play, const Standings& standings, bool isSearchable) {
    using enum Outlook::State;
    if (play.board().status() == Status::Won) return {Won};
    if (play.isOutOfTime()) return {OutOfTime};
    const int step = static_cast<int>(play.moves().size());
    const int limit = step + play.movesLeft();
    const auto isInReachAt = [&](int at) {
        return standings.contains(at) && standings.at(at).isWinnableIn(limit - at);
    };
    const auto isLostAt = [&](int at) {
        return standings.contains(at) && standings.at(at).isLostWith(limit - at);
    };
    const Standing* now = standings.contains(step) ? &standings.at(step) : nullptr;
    if (isInReachAt(step)) return {InReach, *now->result.moves(), now->result.isProven()};

    Outlook outlook;
    if (play.board().status() == Status::Lost) {
        outlook.state = hasExploded(play.board().marks()) ? Exploded
                        : play.movesLeft() > 0            ? NoMoves
                                                          : OutOfMoves;
    } else if (isLostAt(step)) {
        outlook.state = now->hasOnlyLoops ? OnlyLoops : OutOfReach;
    } else {
        return {!isSearchable || (now && now->result.limit != Limit::None) ? Undecided : Thinking};
    }
    int first = step;
    while (isLostAt(first - 1)) --first;
    if ((first == 0 && !play.isBoosted()) || isInReachAt(first - 1))
        outlook.lostAt = play.start().movesMade() + first;
    return outlook;
}

}  // namespace sw

#include "play/replay.h"

#include <algorithm>

namespace sw {

bool perform(PlaySession& play, const Action& action) {
    const Board& board = play.board();
    switch (action.kind) {
        case Action::Kind::Play:
            return *action.to < board.places() && !play.play(board.moveBetween({action.from, *action.to}));
        case Action::Kind::Undo: return play.undo();
        case Action::Kind::Hint: return play.canUse(Aid::Hint) && play.payFor(Aid::Hint);
        case Action::Kind::UseBooster: break;
    }
    const Boost boost{action.booster, action.from, action.to};
    if (play.movesLeft() <= 0 || play.isOutOfTime() || !board.allows(boost) ||
        (play.allowance() && !play.payFor(action.booster)))
        return false;
    play.boost(boost);
    return true;
}

bool isAttempt(const TesterGame& game) {
    return std::ranges::count(game.actions, Action::Kind::Play, &Action::kind) > 0 ||
           (game.ending == TesterGame::Ending::Won && !game.actions.empty());
}

Replay::Replay(const Level& level, const TesterGame& game) {
    PlaySession play(level, game.seed);
    // When the last step that still stands was made.
    double since = 0;
    for (int number = 1; const Action& action : game.actions) {
        if (play.board().status() == Status::Won || !perform(play, action)) {
            fault = "the rules do not allow its action " + std::to_string(number);
            break;
        }
        ++number;
        const double now = action.milliseconds / 1000.0;
        if (action.kind == Action::Kind::Undo) {
            since -= pauses.back();
            pauses.pop_back();
        } else if (action.kind != Action::Kind::Hint) {
            pauses.push_back(now - std::exchange(since, now));
        }
    }
    steps = play.steps();
    if (!fault.empty()) return;
    using enum TesterGame::Ending;
    // A timer runs out between actions, so only the page saw it.
    if (game.ending == Lost && infoOf(level).timeLimit) play.setSeconds(*infoOf(level).timeLimit + 1);
    const Status status = play.board().status();
    if ((status == Status::Won) != (game.ending == Won) ||
        (status == Status::Lost) != (game.ending == Lost) || play.board().movesMade() != game.moves)
        fault = "its moves do not lead to the ending that it claims";
}

}  // namespace sw

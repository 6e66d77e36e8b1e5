#pragma once

#include "base/testers.h"
#include "play/play_session.h"
#include "play/scene.h"

namespace sw {

/// What a solver knows of the position.
struct Advice {
    bool isSearching = false;
    bool hasNoWin = false;
    /// The first move of a win.
    std::optional<Move> move;
};

/// Where a game is shown: the window or a shared page.
class PlayHost : public AdGate {
public:
    /// It has been paid for and done.
    virtual void acted(const Action& action, const Board& before) = 0;
    /// The hint, the aim or the prompt is another.
    virtual void helpChanged() {}
    /// A host without a solver knows nothing.
    virtual Advice advice() const { return {}; }
};

/// Undo, the hint or a booster, as its button shows it.
struct HelpButton {
    Reward reward;
    /// Nothing where help is free.
    std::optional<int> left;
    bool costsAd = false;
    bool isUsable = false;
    bool isAimed = false;
    /// The player is told to press it.
    bool isSuggested = false;
};

/// The one way from a player's touches and buttons to a game. It aims boosters, finds hints, and charges for
/// help at the moment that help is given. Its host forwards input, and draws.
class PlayController {
public:
    struct Touched {
        /// False if there is nothing to play with at that point.
        bool isTaken = false;
        bool isRefused = false;
        bool hasActed = false;
    };

    explicit PlayController(PlayHost& host) : host_(host) {}

    /// Starts an attempt; call it before anything else. The level must be playable.
    void begin(const Level& level, std::optional<std::uint64_t> dealSeed, HintKind hintKind,
               const std::optional<Economy>& economy);
    /// Counts the attempt, and shows the interstitial if one is due.
    void endAttempt() { session_->endAttempt(); }
    /// Goes on with a recorded game, at its cost and with its last hint. False if the rules forbid it.
    bool resume(std::span<const Action> actions);
    /// Goes to a point of the game for free, as a designer's timeline does.
    void goTo(std::span<const PlayStep> steps);
    /// As `PlaySession::setSeconds`. Returns whether that has just ended the game.
    bool setSeconds(double seconds);
    const PlaySession& session() const { return *session_; }

    Touched press(const motion::Touch& touch);
    Touched release(const motion::Touch& touch);
    /// What the finger, the hint and the aim do to the picture. Call it for each frame.
    motion::Hand follow(const motion::Touch& touch);
    const motion::TouchInput& input() const { return *input_; }

    bool canMove() const { return !aim_ && session_->board().status() == Status::Playing; }
    /// False if it is not legal now.
    bool make(const Move& move);

    std::vector<HelpButton> buttons() const;
    /// A button's press. A booster that needs a place is only aimed, and a second press calls it off.
    void use(Reward reward);

    /// Until the board changes.
    std::optional<Move> hint() const { return aim_ ? std::nullopt : hint_; }
    /// Shows a newcomer a first move, for free.
    void giveHint() { hint_ = findHint(HintKind::Solver, {}); }
    /// For a host whose advice has changed: a hint that waits for it is given now.
    void takeAdvice();

    bool isAiming() const { return aim_.has_value(); }
    /// The places that the aimed booster may take next. A swap's first is among them, to be let go of.
    std::vector<int> targets() const;
    /// One of those. The booster is charged and used once it has all that it needs.
    bool choose(int place);
    void callOff();

    /// What the player is to do next, or why there was no hint. Mostly empty.
    std::string prompt() const;

private:
    enum class HintState { Unasked, Awaited, NoneFound, NoWinLeft };
    struct Aim {
        Booster booster;
        std::optional<int> first;
    };

    bool canUse(Reward reward) const;
    bool act(const Action& action);
    void forgetPosition();
    std::optional<Move> findHint(HintKind kind, const Advice& advice) const;

    PlayHost& host_;
    std::optional<PlaySession> session_;
    std::unique_ptr<motion::TouchInput> input_;
    HintKind hintKind_ = HintKind::Guided;
    /// The level's solution, if it is for this deal.
    Line stored_;
    std::optional<Move> hint_;
    HintState hintState_ = HintState::Unasked;
    std::optional<Aim> aim_;
};

/// "undo", "hint", or a booster's name.
std::string_view nameOf(Reward reward);

}  // namespace sw

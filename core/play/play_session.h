#pragma once

#include <algorithm>

#include "level/board.h"
#include "play/ad_gate.h"
#include "play/play_step.h"

namespace sw {

/// The classic or the guided hint, from what a player can see, after those moves from that board.
std::optional<Move> freeHint(const Board& start, const Line& made, HintKind kind);

/// One player's game: the board, its history, its limits, and the help that an economy allows. The caller
/// brings time, ads and a solver's hints. Once `reserve` has made room, moves and undos allocate nothing.
class PlaySession {
public:
    /// The level must be playable. Only one that deals each attempt anew heeds the seed.
    explicit PlaySession(const Level& level, std::optional<std::uint64_t> dealSeed = std::nullopt);

    /// Starts over with a full allowance, on this level or another.
    void begin(const Level& level, std::optional<std::uint64_t> dealSeed = std::nullopt);
    /// Counts the attempt, and shows the interstitial if one is due.
    void endAttempt();
    /// Without one, hints and undos are free and there are no boosters.
    void setEconomy(const std::optional<Economy>& economy, AdGate& gate);
    void reserve(std::size_t moves) { moves_.reserve(moves); }

    const Board& board() const { return board_; }
    /// Since the start, or since the last booster.
    const Line& moves() const { return moves_; }
    /// The whole game: every move and booster that stands.
    PlaySteps steps() const;
    /// What the last move or booster did; nothing after an undo.
    const Events& events() const { return events_; }
    /// Before the move limit.
    int movesLeft() const { return moveLimit_ - board_.movesMade(); }
    /// Before the timer ends the game; nothing without one.
    std::optional<double> secondsLeft() const {
        return timeLimit_ ? std::optional(std::max(0.0, *timeLimit_ - seconds_)) : std::nullopt;
    }
    bool isOutOfTime() const { return timeLimit_ && seconds_ > *timeLimit_; }
    /// How long the attempt has run. Past the timer it is lost, and no help brings it back. The clock never
    /// runs backwards, and stands still after a win.
    void setSeconds(double seconds);
    bool isBoosted() const { return !earlier_.empty(); }
    /// The board before the first of `moves`.
    const Board& start() const { return start_; }
    const std::optional<Allowance>& allowance() const { return allowance_; }

    /// Plays the move, or says why not and changes nothing.
    std::optional<Refusal> play(const Move& move);
    /// Takes the last move or booster back, if there is one and it is paid for. A booster is not refunded.
    bool undo();
    /// Keeps that many moves, for free. It replays them, so that there is no second set of rules.
    void goBackTo(std::size_t moves);
    /// Makes those the whole game, for free. They must come from a game on this deal.
    void goTo(std::span<const PlayStep> steps);
    std::optional<Move> hint(HintKind kind) const { return freeHint(start_, moves_, kind); }

    /// Whether the economy has the booster for this game.
    bool offers(Booster booster) const;
    /// Whether it would do anything now, and can be paid for.
    bool canUse(Reward reward) const;
    /// Through an ad if need be. False if that is not on offer, or is declined.
    bool payFor(Reward reward) {
        return allowance_ ? allowance_->take(reward) : std::holds_alternative<Aid>(reward);
    }
    /// For one that has been paid for, and that the board allows. The session gives it its seed.
    void boost(Boost boost);

private:
    /// The game up to a booster.
    struct Stretch {
        Board start;
        Line moves;
        Boost boost;
    };

    void apply(const Boost& boost);

    Board start_;
    Board board_;
    Line moves_;
    Events events_;
    int moveLimit_ = 0;
    std::optional<int> timeLimit_;
    double seconds_ = 0;
    std::vector<Stretch> earlier_;
    std::uint64_t seed_ = 0;
    std::uint64_t attempts_ = 0;
    std::optional<Allowance> allowance_;
};

enum class DeadEnd {
    Unproven,
    NoWin,
    OnlyLoops,  ///< there are moves, but whatever they lead to leads back here
};

/// Tries every way on from the board, within its move limit, as long as there are few. That is quick enough
/// for a button's press, and needs no solver.
DeadEnd deadEndAt(const Board& board);

}  // namespace sw

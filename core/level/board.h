#pragma once

#include <optional>
#include <variant>

#include "base/booster.h"
#include "level/level.h"

namespace sw {

/// A board of either game, for code that does not care which.
class Board {
public:
    using Move = sw::Move;

    explicit Board(const Level& level, MoveLimit limit = MoveLimit::Apply,
                   std::optional<std::uint64_t> dealSeed = std::nullopt);

    std::optional<Refusal> check(const Move& move) const;
    void play(const Move& move, Events* events = nullptr);
    void listMoves(std::vector<Move>& moves) const;
    bool suits(Booster booster) const;
    std::vector<int> targetsOf(Booster booster) const;
    std::vector<int> othersFor(Booster booster, int target) const;
    bool allows(const Boost& boost) const;
    void boost(const Boost& boost, Events* events = nullptr);
    /// For search. The game must still be on.
    Board withoutMoveLimit() const;
    void forfeit();

    Status status() const;
    int movesMade() const;
    /// Tiles cleared, or completions that have flown away.
    int cleared() const;
    Progress progress() const;
    GameFacts facts() const;
    int places() const;
    int traySize() const;
    Place place(int index) const;
    MoveEnds endsOf(const Move& move) const;
    Move moveBetween(MoveEnds ends) const;
    Marks marks() const;
    std::string key() const;
    Features features() const;
    /// Whether a player would take it for the same board.
    bool repeats(const Board& earlier) const;

    template <Game Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&game_);
    }
    /// Calls `work` with the board of its own game.
    template <class Work>
    decltype(auto) visit(Work&& work) const {
        return std::visit(std::forward<Work>(work), game_);
    }

private:
    GameBoard game_;
};

static_assert(Game<Board>);

/// Plays the line up to its first illegal move, and says why that one was refused.
std::optional<Refusal> playLine(Board& board, const Line& line);

/// Whether the line is legal throughout and ends in a win. The move limit is ignored.
bool winsWith(const Level& level, const Line& line);

}  // namespace sw

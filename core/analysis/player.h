#pragma once

#include "level/board.h"
#include "search/bot.h"

namespace sw {

/// A bot for a board of either game.
class Player {
public:
    Player(const Board& board, BotKind kind, Random random) : random_(random) {
        if (board.as<hex::Board>()) {
            hex_ = hex::makeBot(kind, board.as<hex::Board>()->field());
        } else {
            sort_ = sort::makeBot(kind);
        }
    }

    /// The game must still be on.
    std::optional<Move> choose(const Board& board) {
        if (sort_) return sort_->choose(board.as<sort::Board>()->asSeen(), random_);
        const hex::Board& game = *board.as<hex::Board>();
        const auto [slot, cell] = *hex_->choose({game.field(), game.tray()}, random_);
        return hex::Move{slot, game.layout().coords[cell]};
    }

private:
    Random random_;
    std::unique_ptr<sort::Bot> sort_;
    std::unique_ptr<hex::Bot> hex_;
};

}  // namespace sw

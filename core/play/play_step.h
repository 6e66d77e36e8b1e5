#pragma once

#include <span>

#include "level/board.h"

namespace sw {

/// What changes a board in play: a move or a booster.
using PlayStep = std::variant<Move, Boost>;
using PlaySteps = std::vector<PlayStep>;

/// The board must allow it.
inline void applyTo(Board& board, const PlayStep& step) {
    const auto* move = std::get_if<Move>(&step);
    move ? board.play(*move) : board.boost(std::get<Boost>(step));
}

/// The moves before the first booster, which the level itself allows.
inline Line movesBeforeABooster(std::span<const PlayStep> steps) {
    Line line;
    for (; !steps.empty() && std::holds_alternative<Move>(steps.front()); steps = steps.subspan(1))
        line.push_back(std::get<Move>(steps.front()));
    return line;
}

inline std::string describeStep(const PlayStep& step) {
    const auto* boost = std::get_if<Boost>(&step);
    return boost ? std::string(kBoosterNames.at(static_cast<std::size_t>(boost->booster)))
                 : describeBriefly(std::get<Move>(step));
}

}  // namespace sw

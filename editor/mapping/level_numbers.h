#pragma once

#include "mapping/export_plan.h"
#include "mapping/game_level.h"

namespace sw {

/// A level of the pack, and the game's level that it is written to.
struct NumberedLevel {
    const ExportedLevel& level;
    /// Null for a level that the game does not have yet.
    const GameLevel* stored = nullptr;
    std::optional<int> number;
};

/// Deals out the numbers that the levels have now, and the next free ones, in the pack's order. A side track
/// keeps its own numbers, and so does each series of a game that counts each from 1. New levels join the
/// series of `model`. Returns a sentence if the game cannot hold that order.
QString giveNumbers(const std::vector<NumberedLevel*>& levels, const std::vector<GameLevel>& game,
                    const GameLevel& model, const Profile& profile);

}  // namespace sw

#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "base/random.h"

namespace sw {

/// Bots are models of players, not measurements of them.
enum class BotKind { Random, Hint, Guided, Casual, Skilled, Player };

inline constexpr std::array<std::string_view, 6> kBotNames{"random", "hint",    "guided",
                                                           "casual", "skilled", "player"};

constexpr std::string_view nameOf(BotKind kind) {
    return kBotNames[static_cast<std::size_t>(kind)];
}

/// Chooses moves from what a player can see.
template <class View, class Choice>
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    /// Forgets the last game.
    virtual void restart() {}
    /// From 0 to 1, for the games to come. Only the player model has a skill.
    virtual void setSkill(double /*skill*/) {}
    /// A legal move in a game that is still on, or nothing to give up.
    virtual std::optional<Choice> choose(const View& view, Random& random) = 0;
};

}  // namespace sw

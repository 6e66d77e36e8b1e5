#pragma once

#include <optional>

#include "level/level.h"

namespace sw {

/// The rules that the user asks for, in place of a level's, a profile's or a guess.
struct RuleOverrides {
    std::optional<sort::MoveRule> move;
    std::optional<sort::WinRule> win;

    bool any() const { return move || win; }
    sort::Rules over(const sort::Rules& rules) const {
        return {move.value_or(rules.move), win.value_or(rules.win), rules.completed};
    }
    /// Leaves another game's level as it is.
    void applyTo(Level& level) const {
        if (auto* own = std::get_if<sort::Level>(&level)) own->rules = over(own->rules);
    }
};

}  // namespace sw

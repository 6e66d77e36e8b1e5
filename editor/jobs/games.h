#pragma once

// What jobs do differently for each game, as overloads for std::visit.
#include "author/aimed.h"
#include "jobs/hex/game.h"
#include "jobs/sort/game.h"

namespace sw {

/// The rules for generated levels where a pack has none to go by, in the order of Level's alternatives.
inline constexpr std::array<RuleSet, std::variant_size_v<Level>> kUsualRules{
    sort::Rules{sort::MoveRule::Single, sort::WinRule::Full}, hex::Rules()};

}  // namespace sw

// The games, and their rules. Each module sees only its own part of a game, so there is a list for each part.
#pragma once

#include "contract.h"
#include "games/hex/rules/board.h"
#include "games/hex/rules/form.h"
#include "games/hex/rules/hints.h"
#include "games/hex/rules/keys.h"
#include "games/hex/rules/mechanic.h"
#include "games/hex/rules/stage.h"
#include "games/sort/rules/board.h"
#include "games/sort/rules/form.h"
#include "games/sort/rules/hints.h"
#include "games/sort/rules/keys.h"
#include "games/sort/rules/mechanic.h"
#include "games/sort/rules/stage.h"

namespace sw {

static_assert(GameRules<sort::Level, sort::Board> && GameRules<hex::Level, hex::Board>);

/// All variants over the games have this order.
inline constexpr std::array<std::string_view, 2> kKindNames{"sort", "hex"};
using Level = std::variant<sort::Level, hex::Level>;
using RuleSet = std::variant<sort::Rules, hex::Rules>;
using GameBoard = std::variant<sort::Board, hex::Board>;

inline Level emptyLevel(std::size_t kind) {
    return kind == 0 ? Level(sort::Level()) : Level(hex::Level());
}

}  // namespace sw

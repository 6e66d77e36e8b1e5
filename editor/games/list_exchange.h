#pragma once

#include "games/hex/exchange/mapped_hex.h"
#include "games/hex/rules/keys.h"
#include "games/sort/exchange/mapped_sort.h"
#include "games/sort/rules/keys.h"

namespace sw {

// Each game has a table, and the same overloads for `std::visit` over a level or a profile's rules.

/// In the order of `Profile::Rules`.
inline constexpr std::array kGameMappings{&sort::kMapping, &hex::kMapping};

}  // namespace sw

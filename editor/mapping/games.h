#pragma once

#include "hex/rules/keys.h"
#include "mapping/hex/mapped_hex.h"
#include "mapping/sort/mapped_sort.h"
#include "sort/rules/keys.h"

namespace sw {

// Each game has a table, and the same overloads for `std::visit` over a level or a profile's rules.

/// In the order of `Profile::Rules`.
inline constexpr std::array kGameMappings{&sort::kMapping, &hex::kMapping};

}  // namespace sw

// The games' parts of reading and writing a studio's files.
#pragma once

#include "contract.h"
#include "games/hex/exchange/hex_asset.h"
#include "games/hex/exchange/hex_import.h"
#include "games/hex/exchange/mapped_hex.h"
#include "games/hex/exchange/rule_evidence.h"
#include "games/sort/exchange/mapped_sort.h"
#include "games/sort/exchange/rule_evidence.h"
#include "games/sort/exchange/sort_asset.h"
#include "games/sort/exchange/sort_import.h"

namespace sw {

static_assert(GameExchange<sort::Level, Examples> && GameExchange<hex::Level, Examples>);
static_assert(GameRuleEvidence<sort::Level, Recording> && GameRuleEvidence<hex::Level, Recording>);

/// In the order of `Profile::Rules`.
inline constexpr std::array kGameMappings{&sort::kMapping, &hex::kMapping};

}  // namespace sw

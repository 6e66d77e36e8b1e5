#pragma once

#include <set>

#include "exchange/mapping/game_level.h"

namespace sw {

/// Puts the entries where the list has `isSlot`, with any more after the last of those. A count of the list
/// that stands beside it follows.
void refillList(GameFile& contents, const Address& list, const std::vector<bool>& isSlot, DataNodes entries);

/// The same for members whose keys count, given in the order of those keys.
void refillKeys(GameFile& contents, const Address& map, const Steps& members, const DataNodes& values);

/// Gives a table these rows by their numbers, and takes out those of `vacated` that get none.
void refillTable(GameFile& contents, const LevelTable& table, const std::map<int, DataNode>& rows,
                 const std::set<int>& vacated);

}  // namespace sw

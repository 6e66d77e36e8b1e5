#pragma once

#include "exchange/mapping/game_writer.h"

namespace sw {

/// Has one of the series' lists point at these levels. An entry moves with its level, along with whatever
/// else it says of it. Throws CannotStore.
void rewriteLevelList(GameFile& contents, StoredGame& game, const Series& series, const LevelList& list,
                      const std::vector<PlacedLevel>& levels);

}  // namespace sw

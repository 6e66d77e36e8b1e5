#pragma once

#include "exchange/sync/stars_files.h"
#include "exchange/sync/sync_plan.h"

namespace sw {

/// A game's own files, as they are compared with a pack. It refers to `game`.
GameSide gameSideOf(StoredGame& game, const StarsFiles& stars);

/// Writes what only the pack has changed: its levels, and their order. `hasStarRule` is true of a pack with
/// thresholds of its own. Throws FileError.
void planProfileExport(SyncPlan& plan, StoredGame& game, const StarsFiles& stars, const Comparison& both,
                       const ExportFigures& figures, bool hasStarRule);

}  // namespace sw

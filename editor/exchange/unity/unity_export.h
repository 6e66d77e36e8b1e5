#pragma once

#include "exchange/sync/sync_plan.h"
#include "exchange/unity/our_export.h"
#include "theme/theme.h"

namespace sw {

/// The levels, their list, the palette and our scripts. Levels that only the game has changed stay as they
/// are. Throws FileError.
void planUnityExport(SyncPlan& plan, const OurExport& game, const Comparison& both,
                     const ExportFigures& figures, const PackManifest& pack, const Theme& theme);

}  // namespace sw

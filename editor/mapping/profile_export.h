#pragma once

#include "base/pack.h"
#include "mapping/export_plan.h"

namespace sw {

/// Changes the game's own files, and clones one for each level that has none. Throws FileError.
void planProfileExport(ExportPlan& plan, const std::vector<ExportedLevel>& levels, const Profile& profile,
                       const StarRule& stars);

}  // namespace sw

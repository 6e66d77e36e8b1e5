#pragma once

#include "mapping/export_plan.h"
#include "theme/theme.h"

namespace sw {

/// The levels, their list and the theme in our own classes, as assets or as JSON, with those classes'
/// scripts. Throws FileError.
void planUnityExport(ExportPlan& plan, const std::vector<ExportedLevel>& levels,
                     const std::vector<Chapter>& chapters, const Theme& theme, ExportTarget target);

}  // namespace sw

#pragma once

#include "exchange/mapping/export_plan.h"
#include "exchange/sync/comparison.h"

namespace sw {

/// An export, with what it leaves for the pack to keep.
struct SyncPlan : ExportPlan {
    /// Each that is open blocks it.
    std::vector<SyncConflict> conflicts;
    /// To be saved once it has been carried out.
    SyncRecord record;
};

/// What is known of the pack's levels that an export is to write, by their indices.
using ExportFigures = std::map<int, Figures>;

}  // namespace sw

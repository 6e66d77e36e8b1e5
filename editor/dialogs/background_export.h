#pragma once

#include "mapping/export_plan.h"
#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// A plan, or why there is none.
struct ExportOutcome {
    ExportPlan plan;
    QString failure;
};

/// Returns the work for another thread.
std::function<ExportOutcome(const Budget&)> plannerFor(PackBench& pack, const ExportSettings& settings);
QString summaryOf(const ExportPlan& plan);

/// With the pack's settings. It runs to its end even if the studio closes, unless a later one takes its
/// place.
void exportInBackground(QWidget& parent, PackBench& pack, JobSlot& slot);

}  // namespace sw

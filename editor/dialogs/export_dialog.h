#pragma once

#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// Asks where to, lists what would change, and keeps the settings in the pack.
void askToExport(QWidget& parent, PackBench& pack);

/// With the pack's settings. It runs to its end even if the studio closes, unless a later one takes its
/// place.
void exportInBackground(QWidget& parent, PackBench& pack, JobSlot& slot);

}  // namespace sw

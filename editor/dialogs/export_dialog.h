#pragma once

#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// Asks where to, lists what would change, and keeps the settings in the pack.
void askToExport(QWidget& parent, PackBench& pack);

}  // namespace sw

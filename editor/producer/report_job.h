#pragma once

#include "playback/pack_bench.h"

class QWidget;

namespace sw {

/// Writes the report of the pack as it is now, in the background, under a progress dialog that can cancel it.
void startReport(QWidget& parent, PackBench& pack, const QString& path);

}  // namespace sw

#pragma once

#include "exchange/sync/comparison.h"

namespace sw {

/// Gives each pair its series, and each series its merged order. The first `recorded` pairs are the record's.
void mergeSeries(Comparison& both, int recorded, const SyncChoices& choices);

}  // namespace sw

#pragma once

#include "import/sort/sort_reading.h"
#include "import/sort/typed_import.h"
#include "import/sort/typed_level.h"

namespace sw {

inline void prepareReading(sort::Rules /*rules*/, Guess& /*guess*/, const ImportOptions& /*options*/) {}

/// Throws FormatError.
void requireRoomForSpares(const sort::Level& level, int spares);
/// Adds the spares, overrides the rules, and returns warnings about the result.
QStringList applyOptions(sort::Level& level, const ImportOptions& options, int spares);

}  // namespace sw

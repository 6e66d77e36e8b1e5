#pragma once

#include <QHash>

#include "import/sort/sort_reading.h"
#include "import/sort/typed_import.h"

namespace sw::sort {

inline void prepareReading(Rules /*rules*/, Guess& /*guess*/, const ImportOptions& /*options*/) {}

/// Throws FormatError.
void requireRoomForSpares(const Level& level, int spares);
/// Adds the spares, overrides the rules, and returns warnings about the result.
QStringList applyOptions(Level& level, const ImportOptions& options, int spares);

/// A sentence for each color that has too few or too many items to fill containers. `spellings` gives what a
/// color was called, where that differs.
QStringList countWarnings(const Level& level, const QHash<QString, QString>& spellings = {});

}  // namespace sw::sort

#pragma once

#include "exchange/import/import_options.h"
#include "exchange/mapping/guess.h"
#include "search/budget.h"

namespace sw::hex {

/// Takes the options that must hold before any level is read.
void prepareReading(Rules rules, Guess& guess, const ImportOptions& options);
/// Decides the grid and the shape, or leaves them open.
void settleReading(Rules rules, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& options, const Budget& budget);

inline QStringList countWarnings(const Level& /*level*/) {
    return {};
}
inline void requireRoomForSpares(const Level& /*level*/, int /*spares*/) {}
inline QStringList applyOptions(Level& /*level*/, const ImportOptions& /*options*/, int /*spares*/) {
    return {};
}

}  // namespace sw::hex

#pragma once

#include <QHash>

#include "games/sort/exchange/typed_import.h"
#include "search/budget.h"

namespace sw::sort {

inline void prepareReading(Rules /*rules*/, Guess& /*guess*/, const ImportOptions& /*options*/) {}

inline constexpr int kUsualSpares = 2;
/// Whether most of the levels have no room for a move.
bool lackSpares(const std::vector<Level>& levels);
/// With the likeliest number first.
ImportQuestion sparesQuestion(const Level& example);

/// Throws FormatError.
void requireRoomForSpares(const Level& level, int spares);
/// Adds the spares, overrides the rules, and returns warnings about the result.
QStringList applyOptions(Level& level, const ImportOptions& options, int spares);

/// A sentence for each color that has too few or too many items to fill containers. `spellings` gives what a
/// color was called, where that differs.
QStringList countWarnings(const Level& level, const QHash<QString, QString>& spellings = {});

/// Decides the capacity, the order and the rules over all levels together, and says why or leaves them open.
void settleReading(Rules rules, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& options, const Budget& budget);

}  // namespace sw::sort

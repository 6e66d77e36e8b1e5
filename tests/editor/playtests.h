#pragma once

#include <QJsonObject>

#include "base/testers.h"
#include "level/level.h"

namespace sw::test {

/// A game of those moves, a second apart, that the tester gave up unless it ended.
TesterGame gameOf(const Level& level, const std::string& file, std::uint64_t seed,
                  const std::vector<MoveEnds>& moves);

/// What differs first between the native rules and the page's on these games; empty if nothing does.
QString wasmDifferenceOn(const QList<QJsonObject>& games);

}  // namespace sw::test

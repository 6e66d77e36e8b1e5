#pragma once

#include <QByteArray>
#include <QSet>

#include "author/aimed.h"

namespace sw {

/// Makes a level for each gap, on all threads, and hands them to `take` in order. None repeats another or has
/// one of the `taken` forms. It ends early if it is stopped, or finds no new level.
void fillGaps(const std::vector<Gap>& gaps, std::uint64_t seed, QSet<QByteArray> taken, const Budget& budget,
              const std::function<void(const AimedLevel&)>& take);

}  // namespace sw

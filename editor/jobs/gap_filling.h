#pragma once

#include <QByteArray>
#include <QSet>

#include "author/aimed.h"

namespace sw {

/// Makes a level for each target score, on all threads, and hands them to `take` in order. None repeats
/// another or has one of the `taken` forms. It ends early if it is stopped, or finds no new level.
void fillGaps(const std::vector<double>& targets, const RuleSet& rules, std::uint64_t seed,
              QSet<QByteArray> taken, const Budget& budget,
              const std::function<void(const ScoredLevel&)>& take);

}  // namespace sw

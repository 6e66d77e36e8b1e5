#pragma once

#include <functional>

#include <QByteArray>
#include <QSet>

#include "author/aimed.h"
#include "author/recipe.h"

namespace sw {

struct GeneratorOrder {
    Recipe recipe;
    int count = 1;
    std::uint64_t seed = 1;
    /// It gives up after this long without a new level.
    double secondsPerLevel = 10;
    /// Digests of the forms of levels that must not be made again.
    QSet<QByteArray> taken;
};

/// Makes levels on all threads, and hands them to `take` one at a time, each with an id. Short of a time
/// limit, they are the same for any number of threads. Returns why, if there are fewer than were ordered.
std::optional<std::string> generateLevels(const GeneratorOrder& order, const Budget& budget,
                                          const std::function<void(const Attempt&)>& take);

/// Makes a level for each gap, on all threads, and hands them to `take` in order. None repeats another or has
/// one of the `taken` forms. It ends early if it is stopped, or finds no new level.
void fillGaps(const std::vector<Gap>& gaps, std::uint64_t seed, QSet<QByteArray> taken, const Budget& budget,
              const std::function<void(const AimedLevel&)>& take);

}  // namespace sw

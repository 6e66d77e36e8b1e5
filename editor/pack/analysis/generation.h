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
    /// How far the lost games of that audience are to get.
    std::optional<double> lossProgress;
    Audience audience;
};

/// Makes levels on all threads, and hands them to `take` one at a time, each with an id. Short of a time
/// limit, they are the same for any number of threads. Returns why, if there are fewer than were ordered.
std::optional<std::string> generateLevels(const GeneratorOrder& order, const Budget& budget,
                                          const std::function<void(const Attempt&)>& take);

struct BriefOrder {
    /// Has the game and the rules.
    Level like;
    std::vector<Brief> briefs;
    std::uint64_t seed = 1;
    double secondsPerLevel = 60;
    /// Digests of the forms of levels that must not be made again.
    QSet<QByteArray> taken;
};

/// Makes a level for each brief, on all threads, and hands them to `take` in order; nothing for a brief that
/// gave none. None repeats another. Short of a time limit, they are the same for any number of threads.
void composeLevels(const BriefOrder& order, const Budget& budget,
                   const std::function<void(const Brief&, const std::optional<AimedLevel>&)>& take);

}  // namespace sw

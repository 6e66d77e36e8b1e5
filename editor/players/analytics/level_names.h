#pragma once

#include "players/analytics/played_pack.h"
#include "players/analytics/reading.h"

namespace sw {

/// The level that an export means by a name.
struct Match {
    /// Its place among the played levels.
    std::optional<int> level;
    /// If there is none.
    LeftOut reason = LeftOut::NotInThePack;
    /// The number in its name, if it was found by that name.
    std::optional<int> namedNumber;
};

struct Matches {
    /// One for each level that the exports name.
    std::vector<Match> levels;
    /// Whether they count from 0, which the next export may not show.
    bool countsFromZero = false;
    std::optional<Question> question;
};

/// By id, else by name or asset name, else by place. Case, spacing and leading zeros do not count.
/// `summaries` has one for each played level, or null.
Matches matchLevels(const std::vector<NamedLevel>& named, const PlayedPack& played,
                    const std::vector<const LevelSummary*>& summaries, const PlayersProfile& profile);

}  // namespace sw

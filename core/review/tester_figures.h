#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/pack.h"

namespace sw {

/// What testers did and said on one level, in any of its versions.
class LevelTesters {
public:
    struct Game {
        std::string tester;
        const TesterGame* game;
        const Tester* by;
    };

    /// By the level's path. They point into `testers`.
    static std::map<std::string, LevelTesters> byLevel(const Testers& testers);

    /// Those that were replayed on that version.
    std::vector<Game> gamesOf(const std::string& fingerprint) const;
    /// The finished ones of those; or, if there are none, the others under another fingerprint.
    std::optional<PlayerRecord> recordOf(const std::string& fingerprint) const;
    /// Such as "Ana, 4 of 5: too long".
    std::vector<std::string> notesOf(const std::string& fingerprint) const;

private:
    std::vector<Game> games_;
    std::vector<std::pair<std::string, const TesterNote*>> notes_;
};

/// Each part's moves count by its wins. Throws FormatError past the limit.
void addUp(PlayerRecord& sum, const PlayerRecord& part);

}  // namespace sw

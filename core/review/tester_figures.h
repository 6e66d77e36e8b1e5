#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/figure_set.h"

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
    /// The totals of those. A game that was given up is unfinished, as one that an export's player quit is.
    PlayerRecord recordOf(const std::string& fingerprint) const;
    PlayerRecord recordOfAllVersions() const;
    enum class Names { Show, Hide };
    /// Such as "Ana, 4 of 5: too long", or without names "Tester 2, 4 of 5: too long".
    std::vector<std::string> notesOf(const std::string& fingerprint, Names names) const;

private:
    struct Note {
        std::string name;
        std::string unnamed;
        const TesterNote* note;
    };

    std::vector<Game> games_;
    std::vector<Note> notes_;
};

/// A count stays known only if both parts have it. Throws FormatError past the limit.
void addUp(PlayerRecord& sum, const PlayerRecord& part);

}  // namespace sw

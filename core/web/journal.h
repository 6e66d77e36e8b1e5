#pragma once

#include <map>
#include <string>
#include <vector>

#include "web/shared_pack.h"

namespace sw::web {

/// A tester's games and notes, from which all progress through the pack follows. It also has the games
/// that were opened and have no move yet, so that their deals and paid hints last.
class Journal {
public:
    /// A game of one of the page's levels.
    struct Entry {
        int level = 0;
        const TesterGame* game = nullptr;
    };

    Journal(const SharedPack& pack, Tester tester);

    const Tester& tester() const { return tester_; }
    /// What the tester hands over: only the games that are attempts.
    Tester results() const;

    /// As the latest, in place of the one with its seed.
    void keep(int level, const TesterGame& game);
    void keepNote(int level, int rating, std::string text);
    void setName(std::string name);

    /// Null for none.
    const TesterNote* noteOn(int level) const;
    /// The latest game of the level or its variants, or without a level, of any.
    std::optional<Entry> latest(std::optional<int> level = std::nullopt) const;
    /// The level, or by the losses since its last win: the next of its pool, or an easier variant.
    int variantFor(int level) const;
    /// The most on the level or its variants; 0 without a win.
    int starsOn(int level) const;
    /// Those of all attempts but the one with that seed, in the order of play.
    std::vector<int> levelsPlayed(std::uint64_t exceptSeed) const;
    bool hasUsed(Booster booster) const;

private:
    /// The page's level with that gameplay, even if its file has another name now; -1 for none.
    int levelOf(const LevelVersion& version) const;
    /// Of the level and its variants, in the order of play.
    std::vector<Entry> gamesOfFamily(int level) const;
    /// One past its last variant.
    int endOfFamily(int level) const;

    const SharedPack& pack_;
    std::multimap<std::string_view, int> byFingerprint_;
    Tester tester_;
    /// `levelOf` each of the tester's games.
    std::vector<int> levels_;
};

/// A win on a level without thresholds earns all.
inline int starsFor(const SharedLevel& level, int moves) {
    return level.stars ? level.stars->starsFor(moves) : 3;
}

}  // namespace sw::web

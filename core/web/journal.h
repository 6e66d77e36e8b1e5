#pragma once

#include <string>
#include <vector>

#include "web/shared_pack.h"

namespace sw::web {

/// A tester's games and notes, from which all progress through the pack follows.
class Journal {
public:
    Journal(const SharedPack& pack, Tester tester) : pack_(pack), tester_(std::move(tester)) {}

    const Tester& tester() const { return tester_; }

    /// In place of the one with its seed.
    void keep(const TesterGame& game);
    void keep(TesterNote note);
    void setName(std::string name);

    /// Null for none.
    const TesterNote* noteOn(int level) const;
    /// The last game, if it is unfinished. Null otherwise.
    const TesterGame* unfinished() const;
    /// The level, or the variant that the losses since its last win have earned.
    int variantFor(int level) const;
    /// The most on the level or its variants; 0 without a win.
    int starsOn(int level) const;
    /// Without those that came with an earlier game than that one.
    std::vector<std::string> newAmong(std::vector<std::string> lessons, const TesterGame& game) const;

private:
    /// One past its last variant.
    int endOfFamily(int level) const;

    const SharedPack& pack_;
    Tester tester_;
};

/// A win on a level without thresholds earns all.
inline int starsFor(const SharedLevel& level, int moves) {
    return level.stars ? level.stars->starsFor(moves) : 3;
}

}  // namespace sw::web

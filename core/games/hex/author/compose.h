#pragma once

#include "review/brief.h"

namespace sw::hex {

inline UsualChapter usualChapterOf(const Level& /*level*/) {
    return {{4, 7}, {"wood", "ice", "lock", "grass", "needs", "blast"}};
}

/// A dealt level. The size of its shape gives about the win rate, and how soon the dealer brings in its last
/// colors gives the rest. Nothing if the budget ends first, or no win is found.
std::optional<Composed> compose(const Level& like, const Brief& brief, Random& random, const Budget& budget);

/// Another order of the queue, and another deal.
void reshuffle(Level& level, Random& random);

}  // namespace sw::hex

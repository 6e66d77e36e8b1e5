#pragma once

#include "review/brief.h"

namespace sw::sort {

inline UsualChapter usualChapterOf(const Level& /*level*/) {
    return {{3, 9}, {"hidden", "lockColor", "lockKey", "only", "bombs", "lockBy"}};
}

/// The free room gives about the win rate, and swaps of items give the rest. Nothing if the budget ends
/// first, or the mechanics find no place.
std::optional<Composed> compose(const Level& like, const Brief& brief, Random& random, const Budget& budget);

/// Mixes the items over the places that they fill.
void reshuffle(Level& level, Random& random);

}  // namespace sw::sort

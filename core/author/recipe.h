#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "level/level.h"
#include "base/random.h"
#include "search/budget.h"

namespace sw {

template <class Number>
struct Range {
    Number least{};
    Number most{};

    /// 0 inside.
    Number distanceTo(Number value) const {
        return value < least ? least - value : value > most ? value - most : 0;
    }
};

/// Shuffled containers, each level proven.
struct SortRecipe {
    int colors = 5;
    int capacity = 4;
    int spares = 2;
    sort::Rules rules;
    Range<int> moves{1, 1'000'000'000};
    /// The casual bot's.
    Range<double> winRate{0, 1};
    /// The share of the items under a top one that are face down.
    double hidden = 0;
    /// Containers that are locked, for one completion, two and so on: all spares but the first, then full
    /// ones.
    int locks = 0;
    /// Spares that take one color only.
    int reserved = 0;
};

/// What both kinds of hex level are made from.
struct HexRecipe {
    std::vector<hex::Coord> shape = hex::hexagon(2);
    int colors = 4;
    int tiles = 60;
    hex::Rules rules;
};

/// A fixed queue, found by playing backwards from the finished board.
struct UnrolledRecipe : HexRecipe {
    static constexpr int kHardest = 5;

    /// From 1.
    int difficulty = 3;
};

/// Spawn tiers, tuned to the casual bot's win rate.
struct DealtRecipe : HexRecipe {
    double winRate = 0.6;
    /// Whether cells may be taken away.
    bool reshapes = true;
};

using Recipe = std::variant<SortRecipe, UnrolledRecipe, DealtRecipe>;

/// One try at a recipe.
struct Attempt {
    /// Holds its solution. Nothing after a miss.
    std::optional<Level> level;
    /// Of the level, or of what came closest, where they were measured.
    std::optional<int> moves;
    std::optional<double> winRate;
};

/// Why no attempt can succeed, where that is plain from the numbers.
std::optional<std::string> whyImpossible(const Recipe& recipe);

/// The recipe must be possible. Unless the budget's time ends it, the seed decides the outcome.
Attempt attempt(const Recipe& recipe, std::uint64_t seed, const Budget& budget);

/// The built-in theme's first colors, then numbered ones.
Palette generatedPalette(int colors);

}  // namespace sw

#include "games/sort/author/recipe.h"

#include <algorithm>
#include <fmt/format.h>

#include "base/limits.h"
#include "games/sort/author/shuffled.h"

namespace sw {

std::optional<std::string> objectionTo(const SortRecipe& recipe) {
    const int items = recipe.colors * recipe.capacity;
    if (recipe.capacity < 2 || recipe.capacity > kMaxCapacity)
        return fmt::format("a container that can be mixed holds from 2 to {} items", kMaxCapacity);
    if (recipe.spares < 1) return "full containers allow no move without an empty one";
    if (recipe.spares > kMaxContainers - recipe.colors)
        return fmt::format("a level holds at most {} containers", kMaxContainers);
    if (recipe.reserved > std::min(recipe.spares, recipe.colors))
        return "each reserved container needs a spare and a color of its own";
    int onSpares = 0;
    int onFullOnes = 0;
    for (const auto& [key, count] : recipe.mechanics) {
        if (key != "bombs") (key == "receiveOnly" ? onSpares : onFullOnes) += count;
    }
    if (onSpares > recipe.spares) return "each receive-only container needs a spare of its own";
    if (onFullOnes > recipe.colors) return "each lock and give-only mark needs a full container of its own";
    if (recipe.locks >= recipe.colors)
        return "there must be fewer locks than colors, or the last could never open";
    if (recipe.moves.least > recipe.moves.most) return "the least number of moves is above the most";
    if (recipe.winRate.least > recipe.winRate.most) return "the least win rate is above the most";
    if (recipe.moves.most < recipe.colors)
        return fmt::format("{0} mixed containers take at least {0} moves to sort", recipe.colors);
    // With a spare for each color, every item can go straight home.
    if (recipe.spares >= recipe.colors && recipe.locks + recipe.reserved == 0 && recipe.mechanics.empty() &&
        recipe.moves.least > items)
        return fmt::format("with a spare for each color, {0} items never take more than {0} moves", items);
    return std::nullopt;
}

Attempt attemptAt(const SortRecipe& recipe, Random& random, const Budget& budget) {
    return sort::shuffleInto(recipe, random, budget);
}

}  // namespace sw

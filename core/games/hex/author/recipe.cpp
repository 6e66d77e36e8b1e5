#include "games/hex/author/recipe.h"

#include <algorithm>
#include <fmt/format.h>

#include "base/limits.h"

namespace sw {
namespace {

constexpr Range<int> kClearAt{4, 40};
constexpr int kMostUnrolledTiles = 10'000;

std::optional<std::string> objectionToBoard(const HexRecipe& recipe) {
    const auto hasNeighbor = [&](hex::Coord cell) {
        return std::ranges::any_of(hex::kDirections, [&](hex::Coord step) {
            return std::ranges::count(recipe.shape, cell + step) > 0;
        });
    };
    if (recipe.shape.size() > kMaxCells) return fmt::format("a board has at most {} cells", kMaxCells);
    if (std::ranges::count_if(recipe.shape, hasNeighbor) < 3) return "a cascade needs three cells that touch";
    int marked = 0;
    for (const auto& [key, cells] : recipe.mechanics) marked += cells;
    if (2 * marked > std::ssize(recipe.shape)) return "mechanics can go on half of the cells at most";
    if (recipe.tiles < 1) return "the goal needs at least one tile";
    if (kClearAt.distanceTo(recipe.rules.clearAt) > 0)
        return fmt::format("the generators need runs to clear at {} to {} tiles", kClearAt.least,
                           kClearAt.most);
    return std::nullopt;
}

}  // namespace

std::optional<std::string> objectionTo(const UnrolledRecipe& recipe) {
    if (recipe.tiles > kMostUnrolledTiles)
        return fmt::format("a fixed queue is made for at most {} tiles", kMostUnrolledTiles);
    return objectionToBoard(recipe);
}

std::optional<std::string> objectionTo(const DealtRecipe& recipe) {
    if (recipe.tiles > hex::kMostDealtTiles)
        return fmt::format("a dealt level is tuned for at most {} tiles", hex::kMostDealtTiles);
    return objectionToBoard(recipe);
}

Attempt attemptAt(const UnrolledRecipe& recipe, Random& random, const Budget& budget) {
    return hex::unroll(recipe, random, budget);
}

Attempt attemptAt(const DealtRecipe& recipe, Random& random, const Budget& budget) {
    return hex::tune(recipe, random, budget);
}

}  // namespace sw

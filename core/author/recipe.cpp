#include "author/recipe.h"

#include <algorithm>
#include <fmt/format.h>

#include "theme/theme.h"
#include "hex/author/dealt.h"
#include "sort/author/shuffled.h"
#include "hex/author/unrolled.h"
#include "base/limits.h"

namespace sw {
namespace {

constexpr Range<int> kClearAt{4, 40};
constexpr int kMostUnrolledTiles = 10'000;

std::optional<std::string> objectionTo(const SortRecipe& recipe) {
    const int items = recipe.colors * recipe.capacity;
    if (recipe.capacity < 2 || recipe.capacity > kMaxCapacity)
        return fmt::format("a container that can be mixed holds from 2 to {} items", kMaxCapacity);
    if (recipe.spares < 1) return "full containers allow no move without an empty one";
    if (recipe.spares > kMaxContainers - recipe.colors)
        return fmt::format("a level holds at most {} containers", kMaxContainers);
    if (recipe.reserved > std::min(recipe.spares, recipe.colors))
        return "each reserved container needs a spare and a color of its own";
    if (recipe.locks >= recipe.colors)
        return "there must be fewer locks than colors, or the last could never open";
    if (recipe.moves.least > recipe.moves.most) return "the least number of moves is above the most";
    if (recipe.winRate.least > recipe.winRate.most) return "the least win rate is above the most";
    if (recipe.moves.most < recipe.colors)
        return fmt::format("{0} mixed containers take at least {0} moves to sort", recipe.colors);
    // With a spare for each color, every item can go straight home.
    if (recipe.spares >= recipe.colors && recipe.locks + recipe.reserved == 0 && recipe.moves.least > items)
        return fmt::format("with a spare for each color, {0} items never take more than {0} moves", items);
    return std::nullopt;
}

std::optional<std::string> objectionToBoard(const HexRecipe& recipe) {
    const auto hasNeighbor = [&](hex::Coord cell) {
        return std::ranges::any_of(hex::kDirections, [&](hex::Coord step) {
            return std::ranges::count(recipe.shape, cell + step) > 0;
        });
    };
    if (recipe.shape.size() > kMaxCells) return fmt::format("a board has at most {} cells", kMaxCells);
    if (std::ranges::count_if(recipe.shape, hasNeighbor) < 3) return "a cascade needs three cells that touch";
    if (recipe.tiles < 1) return "the goal needs at least one tile";
    if (kClearAt.distanceTo(recipe.rules.clearAt) > 0)
        return fmt::format("the generators need runs to clear at {} to {} tiles", kClearAt.least,
                           kClearAt.most);
    return std::nullopt;
}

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

}  // namespace

std::optional<std::string> whyImpossible(const Recipe& recipe) {
    const int colors = std::visit([](const auto& kind) { return kind.colors; }, recipe);
    if (colors < 2 || colors > kMaxColors) return fmt::format("a puzzle has from 2 to {} colors", kMaxColors);
    return std::visit([](const auto& kind) { return objectionTo(kind); }, recipe);
}

Attempt attempt(const Recipe& recipe, std::uint64_t seed, const Budget& budget) {
    Random random(seed);
    if (const auto* shuffle = std::get_if<SortRecipe>(&recipe))
        return sort::shuffleInto(*shuffle, random, budget);
    if (const auto* dealt = std::get_if<DealtRecipe>(&recipe)) return hex::tune(*dealt, random, budget);
    return hex::unroll(std::get<UnrolledRecipe>(recipe), random, budget);
}

Palette generatedPalette(int colors) {
    const std::vector<ThemeColor>& themeColors = defaultTheme().colors;
    Palette palette;
    for (int color = 0; color < colors; ++color)
        palette.intern(color < std::ssize(themeColors) ? themeColors[color].name
                                                    : fmt::format("color{}", color + 1));
    return palette;
}

}  // namespace sw

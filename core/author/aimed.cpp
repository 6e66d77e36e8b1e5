#include "author/aimed.h"

#include <cmath>

#include "author/brush.h"
#include "author/tuning.h"
#include "review/level_contents.h"

namespace sw {
namespace {

constexpr double kCloseEnough = 2.5;
constexpr int kMostMeasured = 24;
constexpr int kMostAttempts = 400;
/// Each rung gives harder levels than the last, on average, by about this many points.
constexpr double kPointsPerRung = 6;

/// A mechanic that is being taught stands alone. Later levels have up to two of those that have come in.
Ingredients ingredientsOf(const Gap& gap, Random& random) {
    const ChapterRecipe& recipe = gap.recipe;
    Features known;
    Features taught;
    for (const auto& [key, from] : recipe.mechanicsFrom) {
        if (from > gap.place + 1 || !suits(toolFor(key), emptyLevel(gap.rules.index()))) continue;
        (recipe.teaches && from == gap.place + 1 ? taught : known).push_back(key);
    }
    random.shuffle(known);
    known.resize(std::min<std::size_t>(known.size(), std::array{0, 1, 1, 1, 2}.at(random.below(5))));
    return {recipe.capacity, recipe.leastColors, recipe.mostColors, taught.empty() ? known : taught};
}

}  // namespace

std::optional<AimedLevel> aimAt(const Gap& gap, std::uint64_t seed, const Budget& budget,
                                const std::function<bool(const Level&)>& isWanted) {
    constexpr int kAttemptsWithTheSame = 100;
    std::optional<AimedLevel> closest;
    const auto miss = [&] { return closest ? std::abs(closest->difficulty - gap.difficulty) : HUGE_VAL; };
    Random random(seed);
    Ingredients ingredients;
    const auto consider = [&](const Level& level) -> std::optional<double> {
        const LevelContents contents = contentsOf(level);
        ChapterRecipe recipe = gap.recipe;
        recipe.teaches = false;
        if (!covers(contents.mechanics, ingredients.mechanics) || flagOfRecipe(contents, recipe, gap.place) ||
            !isWanted(level))
            return std::nullopt;
        const double difficulty =
            100 - 100 * gap.audience.winRateOf(modelRunsOf(level, budget, gap.audience.pace()));
        if (std::abs(difficulty - gap.difficulty) < miss()) closest = {level, difficulty};
        return difficulty;
    };
    double rung = gap.difficulty / kPointsPerRung;
    for (int attempts = 0, measured = 0; attempts < kMostAttempts && measured < kMostMeasured &&
                                         miss() > kCloseEnough && budget.exceededBy() == Limit::None;
         ++attempts) {
        if (!closest && attempts % kAttemptsWithTheSame == 0) ingredients = ingredientsOf(gap, random);
        rung = std::clamp(rung, 0.0, kRungs - 1.0);
        const Recipe recipe = std::visit(
            [&](const auto& kind) {
                return Recipe(recipeAt(static_cast<int>(std::lround(rung)), kind, ingredients));
            },
            gap.rules);
        const std::optional<Level> level =
            whyImpossible(recipe) ? std::nullopt : attempt(recipe, random.next(), budget).level;
        const std::optional<double> difficulty = level ? consider(*level) : std::nullopt;
        // The smallest boards have few levels and no room for mechanics, and the largest seldom work out.
        rung += difficulty            ? (gap.difficulty - *difficulty) / kPointsPerRung / (1 + ++measured)
                : rung < kRungs / 3.0 ? 0.1
                                      : -0.02;
    }
    if (!closest || miss() <= kCloseEnough) return closest;
    const TuneOrder order{.audience = gap.audience, .mayAddAMoveLimit = false, .seed = seed};
    for (const Tuned& tuned : tuneTo(1 - gap.difficulty / 100, 1, closest->level, order, budget))
        consider(tuned.level);
    return closest;
}

}  // namespace sw

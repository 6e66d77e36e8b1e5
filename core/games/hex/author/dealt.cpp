#include <algorithm>
#include <cmath>
#include <ranges>

#include "analysis/playtester.h"
#include "analysis/solve.h"
#include "games/hex/author/recipe.h"
#include "review/level_figures.h"

namespace sw::hex {
namespace {

constexpr double kTolerance = 0.05;
constexpr int kRunsAtATime = 20;
constexpr int kCoarseRuns = 80;
constexpr int kFineRuns = 900;
constexpr int kFineSteps = 8;
constexpr int kFreshRuns = 1200;
constexpr double kUsualPressure = 0.6;
constexpr int kLeastFreeCells = 3;
constexpr int kMostObstacles = 6;
constexpr int kSeedsToSolve = 20;
constexpr std::uint64_t kEffort = 1500;

/// A family of levels with two dials. Each burden takes one more cell out of play; pressure, from 0 to 1,
/// brings colors in sooner and more evenly, mixes the stacks more and raises the goal.
class Family {
public:
    Family(const DealtRecipe& recipe, Random& random)
        : recipe_(recipe),
          asksForObstacles_(random.below(3) == 0),
          asksForAColor_(random.below(3) == 0),
          seed_(random.state()) {
        std::vector<std::pair<double, Coord>> fromTheRim;
        const double stretch = 0.6 + 0.1 * random.below(11);
        for (const Coord at : recipe.shape) {
            const Point point = centerOf(at);
            // Cells that face each other across the middle go together, so the shape stays balanced.
            fromTheRim.emplace_back(-std::round(100 * (point.x * point.x * stretch + point.y * point.y)), at);
        }
        std::ranges::sort(fromTheRim);
        std::vector<Coord> inOrder;
        std::ranges::transform(fromTheRim, std::back_inserter(inOrder),
                               [](const auto& entry) { return entry.second; });
        if (!recipe.reshapes) random.shuffle(inOrder);
        // Near the middle, where they outlast the trimming of the rim.
        const int obstacles = std::min(random.between(1, kMostObstacles), mostBurdens() / 4);
        for (int placed = 0; placed < obstacles; ++placed) {
            const auto cell =
                inOrder.end() - random.between(1, std::min(12, static_cast<int>(inOrder.size())));
            burdens_.push_back(obstacleAt(*cell, random));
            inOrder.erase(cell);
        }
        for (const Coord at : inOrder) {
            const int opensAt = std::max(1, recipe.tiles * random.between(6, 9) / 10);
            burdens_.push_back(recipe.reshapes ? Cell{at} : Cell{at, {}, Blocker::Lock, opensAt});
        }
    }

    int mostBurdens() const {
        int kept = kLeastFreeCells;
        for (const auto& [key, cells] : recipe_.mechanics) kept += cells;
        return std::max(0, static_cast<int>(recipe_.shape.size()) - kept);
    }

    Level levelAt(int burdens, double pressure) const {
        Level level{.info = {.palette = generatedPalette(recipe_.colors)},
                    .rules = recipe_.rules,
                    .goal = {.tiles = recipe_.tiles},
                    .spawn = Spawn{.tiers = tiersAt(pressure)}};
        for (int index = 0; index < std::ssize(burdens_); ++index) {
            const Cell& cell = burdens_[index];
            if (index >= burdens) {
                level.cells.push_back({cell.at});
            } else if (cell.blocker != Blocker::None) {
                level.cells.push_back(cell);
                level.goal.obstacles |= asksForObstacles_ && cell.blocker != Blocker::Lock;
            }
        }
        std::ranges::sort(level.cells, {}, &Cell::at);
        const int rounds =
            static_cast<int>(pressure * recipe_.tiles / recipe_.colors) / recipe_.rules.clearAt;
        if (asksForAColor_ && rounds > 0) level.goal.colors[1] = rounds * recipe_.rules.clearAt;
        std::vector<Coord> lasting;
        for (const Cell& cell : std::views::reverse(burdens_)) lasting.push_back(cell.at);
        scatter(level, recipe_, lasting, seed_);
        return level;
    }

private:
    Cell obstacleAt(Coord at, Random& random) const {
        const int kind = random.below(5);
        if (kind < 2) return {at, {}, Blocker::Wood, random.between(1, 2)};
        if (kind == 2) return {at, {}, Blocker::Lock, std::max(1, recipe_.tiles * random.between(2, 6) / 10)};
        const auto color = static_cast<ColorId>(random.below(2));
        const int height = random.between(2, 3);
        return {at, Stack(height, color), Blocker::Ice, random.between(1, 2)};
    }

    std::vector<Tier> tiersAt(double pressure) const {
        const int atFirst =
            std::clamp(recipe_.colors - 2, 2, std::max(2, static_cast<int>(2 + pressure * recipe_.colors)));
        const int later = std::min(2, recipe_.colors - atFirst);
        std::vector<Tier> tiers;
        for (int step = 0; step <= later; ++step) {
            Tier tier{.from = static_cast<int>(recipe_.tiles * (0.45 - 0.35 * pressure) * step),
                      .maxHeight = std::max(2, recipe_.rules.clearAt * 6 / 10),
                      .maxColors = pressure < 0.1               ? 1
                                   : step > 0 && pressure > 0.5 ? 3
                                                                : 2};
            const int colors = later == 0 ? atFirst : atFirst + (recipe_.colors - atFirst) * step / later;
            double weight = 1;
            for (int color = 0; color < colors; ++color, weight *= 0.3 + 0.7 * pressure) {
                tier.colors.push_back(static_cast<ColorId>(color));
                tier.weights.push_back(std::max(0.01, std::round(100 * weight) / 100));
            }
            if (!tiers.empty() && tiers.back().from == tier.from) tiers.pop_back();
            tiers.push_back(std::move(tier));
        }
        return tiers;
    }

    const DealtRecipe& recipe_;
    bool asksForObstacles_;
    bool asksForAColor_;
    std::uint64_t seed_;
    /// In the order in which they are laid on. A cell with nothing to close it is taken away.
    std::vector<Cell> burdens_;
};

/// Plays until the rate is clearly off the target, or the runs are used up.
ModelRuns probe(const sw::Level& level, const Audience& audience, double target, int mostRuns,
                std::uint64_t seed, const Budget& budget) {
    ModelRunner tester(level, audience.planFor(seed));
    while (tester.play().runs() < mostRuns && budget.exceededBy() == Limit::None) {
        const Interval interval =
            audience.samplingIntervalOf(tester.playUpTo(tester.play().runs() + kRunsAtATime, budget));
        if (target < interval.low - 0.01 || target > interval.high + 0.01) break;
    }
    return tester.play();
}

}  // namespace

bool storeAWin(sw::Level& level, Random& random, Budget budget) {
    budget.effort = kEffort + std::get<Level>(level).goal.tiles;
    for (int tries = 0; tries < kSeedsToSolve; ++tries) {
        std::get<Level>(level).spawn->seed = random.between(1, kGreatestSeed);
        const SolveResult result = solve(level, budget);
        if (result.hasWin()) return storeResult(level, result) && budget.exceededBy() == Limit::None;
    }
    return false;
}

Attempt tune(const DealtRecipe& recipe, Random& random, const Budget& budget) {
    const Audience& audience = recipe.audience;
    const Family family(recipe, random);
    const std::uint64_t tuningSeed = random.next();
    // An interval cannot reach past 0 or 1, and a level that is never won is no level.
    const double target = std::clamp(recipe.winRate, 0.02, 0.98);
    int burdens = 0;
    for (int tooMany = family.mostBurdens() + 1; tooMany - burdens > 1;) {
        const int middle = (burdens + 3 * tooMany) / 4;
        const ModelRuns play =
            probe(family.levelAt(middle, kUsualPressure), audience, target, kCoarseRuns, tuningSeed, budget);
        (audience.winRateOf(play) >= target ? burdens : tooMany) = middle;
    }
    Range<double> pressures{0, 1};
    sw::Level level;
    ModelRuns play;
    for (int step = 0; step < kFineSteps && play.runs() < kFineRuns; ++step) {
        const double pressure = step == 0 ? kUsualPressure : (pressures.least + pressures.most) / 2;
        level = family.levelAt(burdens, pressure);
        play = probe(level, audience, target, kFineRuns, tuningSeed, budget);
        (audience.winRateOf(play) >= target ? pressures.least : pressures.most) = pressure;
    }
    if (budget.exceededBy() != Limit::None) return {};
    if (play.runs() < kFineRuns) return {.winRate = audience.winRateOf(play)};
    // The model's fresh runs begin with those that every view shows, so the level keeps its figure.
    ModelRunner runner(level, audience.planFor(audience.bot == BotKind::Player ? kModelSeed : random.next()));
    const double winRate = audience.winRateOf(runner.playUpTo(kModelRuns, budget));
    const Interval fresh = audience.samplingIntervalOf(runner.playUpTo(kFreshRuns, budget));
    if (budget.exceededBy() != Limit::None) return {};
    const bool holds = fresh.low >= recipe.winRate - kTolerance && fresh.high <= recipe.winRate + kTolerance;
    if (!holds || !storeAWin(level, random, budget)) return {.winRate = winRate};
    return {level, static_cast<int>(infoOf(level).solution->size()), winRate};
}

}  // namespace sw::hex

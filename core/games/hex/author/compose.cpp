#include "games/hex/author/compose.h"

#include "games/hex/author/furnish.h"
#include "games/hex/author/recipe.h"
#include "games/hex/rules/tops.h"

namespace sw::hex {
namespace {

// These were fitted to the player model's games under the usual rules. They only say where a search starts.

/// The log odds of a win rise by so much with the log of the number of cells.
constexpr double kOddsPerSize = 6.3;
/// They fall by so much from the least pressure to the most.
constexpr double kOddsPerPressure = 4;
constexpr double kMiddlingPressure = 0.55;

/// On which half of the games are won.
double evenCellsFor(int colors, double clears) {
    return 0.93 * std::pow(colors - 0.3, 1.52) * std::pow(clears / 10, 0.2);
}

/// A game opens with few colors. The rest come one by one, and then stacks of three colors, so the board
/// fills up late. More pressure, from 0 to 1, brings each step sooner.
std::vector<Tier> phasesAt(double pressure, const Level& level, const Tier& usual) {
    struct Step {
        int colorsLeft;
        int runs;
        /// Shares of the goal, at the least pressure and the most.
        double late;
        double soon;
    };
    const int colors = level.info.palette.size();
    std::vector<Tier> tiers;
    for (const Step step : {Step{2, 2, 0, 0}, {1, 2, 0.6, -0.15}, {0, 2, 0.9, 0}, {0, 3, 1.4, 0.1}}) {
        Tier tier = usual;
        tier.from =
            static_cast<int>(level.goal.tiles * std::max(0.0, std::lerp(step.late, step.soon, pressure)));
        if (tier.draw == DrawRule::Runs) tier.maxColors = std::min(step.runs, tier.maxHeight);
        for (int color = 0; color < std::max(earlyColorsOf(colors), colors - step.colorsLeft); ++color)
            tier.colors.push_back(static_cast<ColorId>(color));
        if (!tiers.empty() && tiers.back().from == tier.from) tiers.pop_back();
        const bool isNew =
            tiers.empty() || tiers.back().colors != tier.colors || tiers.back().maxColors != tier.maxColors;
        if (isNew && tier.from < level.goal.tiles) tiers.push_back(std::move(tier));
    }
    return tiers;
}

class Composer {
public:
    Composer(const Level& like, const Brief& brief, Random& random, const Budget& budget)
        : like_(like), brief_(brief), random_(random), budget_(budget), colors_(brief.colors) {
        usual_.maxHeight = std::max(2, like.rules.clearAt * 6 / 10);
        if (!like.spawn) return;
        const Tier& own = like.spawn->tiers.back();
        usual_ = {.minHeight = own.minHeight, .maxHeight = own.maxHeight, .draw = own.draw};
    }

    std::optional<Composed> run() {
        constexpr int kMostBoards = 8;
        for (int boards = 1; boards <= kMostBoards && budget_.exceededBy() == Limit::None; ++boards) {
            draw();
            if (findPressure(boards == kMostBoards && !best_)) refine();
            if (best_ && brief_.missOf(best_->runs) <= kCloseToTheBrief) break;
            // Much of it is the luck of one board, so only half is taken to heart.
            surprise_ +=
                ((estimate_.value() - kMiddlingPressure) * kOddsPerPressure - misfit_ * kOddsPerSize) / 2;
        }
        if (best_ && brief_.dealsAnew && !storeAWin(best_->level, random_, budget_)) return std::nullopt;
        return best_;
    }

private:
    /// The mean of what each probe says that the pressure should be, by how sure it is.
    struct Estimate {
        double sum = 0;
        double weight = 0;
        double value() const { return weight > 0 ? sum / weight : kMiddlingPressure; }
        double pressure() const { return std::clamp(value(), 0.0, 1.0); }
    };

    int clears() const { return std::max(3, static_cast<int>(2.5 * colors_ - 5 + 4 * brief_.growth)); }

    double cellsWanted() const {
        // A goal for obstacles draws stacks away from where they would merge best.
        const double odds =
            logOddsOf(softened(brief_.winRate, 100)) - surprise_ + (brief_.mechanics.empty() ? 0 : 0.6);
        return evenCellsFor(colors_, clears()) * std::exp(odds / kOddsPerSize) / (1 - closedShareFor(brief_));
    }

    double misfitOf(const Shape& shape) const {
        return std::log(static_cast<double>(shape.size()) / cellsWanted());
    }

    /// Of the brief's kind, unless another that its neighbors cannot have fits far better.
    Shape closestShape() const {
        if (brief_.layout) return shapeOf(std::get<Level>(*brief_.layout));
        Shape best;
        double least = HUGE_VAL;
        for (int other = 0; other < kindsOfShape(); other += Brief::kStyleStride) {
            for (const Shape& shape : shapesOfKind((brief_.style + other) % kindsOfShape(), like_.flatTop)) {
                const double cost = std::abs(misfitOf(shape)) + (other > 0 ? 0.2 + 0.003 * other : 0);
                if (cost < least) std::tie(least, best) = std::pair(cost, shape);
            }
        }
        return best;
    }

    void draw() {
        // What pressure can make up for, in the log of the size.
        constexpr Range<double> kMisfits{-0.3, 0.45};
        Shape shape = closestShape();
        for (int step = 0; step < 3 && kMisfits.distanceTo(misfitOf(shape)) > 0; ++step) {
            colors_ = std::clamp(colors_ + (misfitOf(shape) > 0 ? 1 : -1), brief_.colorRange.least,
                                 brief_.colorRange.most);
            shape = closestShape();
        }
        misfit_ = misfitOf(shape);
        level_ = {.info = {.palette = brief_.drawColors(colors_, random_)},
                  .rules = like_.rules,
                  .goal = {.tiles = clears() * like_.rules.clearAt},
                  .spawn = Spawn{.fairBelow = like_.spawn.value_or(Spawn()).fairBelow},
                  .flatTop = (brief_.layout ? std::get<Level>(*brief_.layout) : like_).flatTop};
        furnish(level_, shape, brief_, random_);
        if (brief_.hasExtras && brief_.mechanics.empty() && brief_.place > 1 && random_.below(2) == 0) {
            const int each = like_.rules.clearAt * std::max(2, clears() / (colors_ - 1));
            for (int color = random_.below(2); color >= 0; --color)
                level_.goal.colors[static_cast<ColorId>(color)] = each;
        }
    }

    ModelRuns probe(int count, std::uint64_t seed) {
        const double pressure = estimate_.pressure();
        level_.spawn->tiers = phasesAt(pressure, level_, usual_);
        ModelRuns runs = ModelRunner(level_, brief_.audience.planFor(seed)).playUpTo(count, budget_);
        const double ease = brief_.easeOf(runs);
        const double rate = softened(brief_.winRate, count);
        const double weight = 1 / (1 / (count * rate * (1 - rate)) + 0.2 * ease * ease);
        estimate_.sum += weight * (pressure + ease / kOddsPerPressure);
        estimate_.weight += weight;
        return runs;
    }

    /// False if the board is too large or too small for any.
    bool findPressure(bool isTheLast) {
        // Under the most pressure a game is lost before it is half played.
        const Range<double> usable{0.1, brief_.winRate < 0.75 ? 0.8 : 1};
        constexpr double kDoubt = 0.1;
        estimate_ = {kMiddlingPressure + misfit_ * kOddsPerSize / kOddsPerPressure / 2, 1};
        for (const int count : {60, 140, 400}) {
            probe(count, random_.next());
            if (!isTheLast && usable.distanceTo(estimate_.value()) > (count < 100 ? kDoubt : 0)) return false;
        }
        return true;
    }

    void refine() {
        constexpr int kMostPressures = 2;
        constexpr int kMostDeals = 16;
        level_.spawn->perAttempt = brief_.dealsAnew;
        for (int tries = 0; tries < (brief_.dealsAnew ? kMostPressures : kMostDeals); ++tries) {
            const ModelRuns runs = brief_.dealsAnew ? probe(kModelRuns, kModelSeed) : runsOfAnotherDeal();
            if (runs.runs() < kModelRuns) continue;
            if (!best_ || brief_.missOf(runs) < brief_.missOf(best_->runs)) best_ = {level_, runs};
            if (brief_.missOf(runs) <= kCloseToTheBrief) break;
        }
    }

    /// One deal can be far easier than the next, so most are dropped after a few runs.
    ModelRuns runsOfAnotherDeal() {
        reshuffle(level_, random_);
        ModelRunner runner(level_, brief_.audience.planFor(kModelSeed));
        const bool isNear = brief_.missOf(runner.playUpTo(60, budget_)) < 0.12 &&
                            brief_.missOf(runner.playUpTo(250, budget_)) < 0.06;
        return runner.playUpTo(isNear ? kModelRuns : 0, budget_);
    }

    const Level& like_;
    const Brief& brief_;
    Random& random_;
    const Budget& budget_;
    Tier usual_;
    int colors_;
    /// The log odds by which the boards so far were easier than their size had promised.
    double surprise_ = 0;
    double misfit_ = 0;
    Level level_;
    Estimate estimate_;
    std::optional<Composed> best_;
};

}  // namespace

std::optional<Composed> compose(const Level& like, const Brief& brief, Random& random, const Budget& budget) {
    return Composer(like, brief, random, budget).run();
}

void reshuffle(Level& level, Random& random) {
    random.shuffle(level.queue);
    if (level.spawn) level.spawn->seed = random.between(1, kGreatestSeed);
}

}  // namespace sw::hex

#include "games/sort/author/shuffled.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/playtester.h"
#include "analysis/solve.h"
#include "games/sort/author/list_edits.h"
#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanics/bombs.h"
#include "games/sort/rules/mechanics/key_lock.h"
#include "games/sort/rules/mechanics/receive_only.h"
#include "level/board.h"
#include "review/level_figures.h"

namespace sw::sort {
namespace {

class Scatterer {
public:
    Scatterer(Level& level, Random& random) : level_(level), random_(random) {}

    bool add(const Mechanic& mechanic) {
        const Property& property = mechanic.property;
        if (property.listsItems()) return markAnItem(property, std::string(kKeyNames.front()));
        const std::optional<int> index = plainContainer(property.key == kReceiveOnly.property.key);
        if (!index) return false;
        Container& container = level_.containers[*index];
        if (property.type == Property::Type::Containers) {
            for (int clicks = random_.between(1, 2); clicks > 0; --clicks)
                stepList(level_, ContainerAt{*index}, property);
        } else if (property.type == Property::Type::Name) {
            const std::string name(kKeyNames[keyNamesIn(level_).size() % kKeyNames.size()]);
            setEntries(container.values, property.key, {{.name = name}});
            return markAnItem(kKeys.property, name);
        } else {
            setValue(container, mechanic,
                     property.type == Property::Type::Color ? valueOfColor(colorInReach(container)) : 1);
        }
        return valueOn(container, mechanic) != 0;
    }

private:
    std::optional<int> plainContainer(bool isEmpty) {
        std::vector<int> indices;
        for (int index = 0; const Container& container : level_.containers) {
            if (container.items.empty() == isEmpty && container.values.empty() && container.lock == 0)
                indices.push_back(index);
            ++index;
        }
        return indices.empty() ? std::nullopt : std::optional(random_.pick(indices));
    }

    ColorId colorInReach(const Container& shut) {
        Stack colors;
        for (int color = 0; color < level_.info.palette.size(); ++color) {
            if (std::ranges::count(shut.items, color) == 0) colors.push_back(static_cast<ColorId>(color));
        }
        return colors.empty() ? kNoColor : random_.pick(colors);
    }

    bool markAnItem(const Property& property, const std::string& name) {
        std::vector<Spot> covered;
        for (int index = 0; index < std::ssize(level_.containers); ++index) {
            const Pile pile = Pile::of(level_.containers[index]);
            for (Spot spot{index, 0}; !pile.isShut && spot.place < pile.height - pile.topRun();
                 ++spot.place) {
                if (!itemEntry(level_, spot, kKeys.property) && !itemEntry(level_, spot, kBombs.property))
                    covered.push_back(spot);
            }
        }
        if (covered.empty()) return false;
        const Spot spot = random_.pick(covered);
        if (property.type == Property::Type::NamedItems) {
            setItemEntry(level_, spot, property, Entry{.name = name});
        } else {
            stepList(level_, spot, property);
        }
        return true;
    }

    Level& level_;
    Random& random_;
};

constexpr int kMostMixingSwaps = 5000;
constexpr int kMostIdleSwaps = 60;
constexpr int kRuns = 200;

std::vector<ColorId*> itemsOf(Level& level) {
    std::vector<ColorId*> items;
    for (Container& container : level.containers) {
        for (ColorId& item : container.items) items.push_back(&item);
    }
    return items;
}

/// 0 for a level that is well mixed.
int clumpsIn(const Level& level) {
    std::array<int, 256> counts{};
    int items = 0;
    int alikePairs = 0;
    int neighbors = 0;
    int alikeNeighbors = 0;
    int clumps = 0;
    for (const Container& container : level.containers) {
        int run = 0;
        for (std::size_t place = 0; place < container.items.size(); ++place) {
            run = place > 0 && container.items[place] == container.items[place - 1] ? run + 1 : 1;
            alikePairs += counts[container.items[place]]++;
            neighbors += place > 0;
            alikeNeighbors += run > 1;
            clumps += run > 2;
            ++items;
        }
        clumps += run > 1 && run == std::ssize(container.items);
    }
    const double average = 2.0 * neighbors * alikePairs / std::max(1, items * (items - 1));
    return clumps + std::max(0, alikeNeighbors - static_cast<int>(std::ceil(average)));
}

void addMechanics(Level& level, const SortRecipe& recipe, Random& random) {
    const std::span<Container> spares = std::span(level.containers).last(recipe.spares);
    for (int index = 0; index < recipe.reserved; ++index)
        spares[recipe.spares - 1 - index].only = static_cast<ColorId>(index);
    for (int index = 0; index < recipe.locks; ++index)
        (index + 1 < recipe.spares ? spares[index + 1] : level.containers[index + 1 - recipe.spares]).lock =
            index + 1;
    if (recipe.hidden == 0) return;
    std::vector<Spot> covered;
    for (int container = 0; container < recipe.colors; ++container) {
        for (int place = 0; place + 1 < recipe.capacity; ++place) covered.push_back({container, place});
    }
    random.shuffle(covered);
    covered.resize(static_cast<std::size_t>(std::ceil(recipe.hidden * static_cast<double>(covered.size()))));
    for (const Spot spot : covered) level.containers[spot.container].hidden |= 1U << spot.place;
}

struct Measured {
    Attempt attempt;
    /// How far outside the recipe's ranges: in moves, and in twentieths of the win rate.
    double miss = HUGE_VAL;
};

Measured measure(sw::Level level, const SortRecipe& recipe, const Budget& budget) {
    const SolveResult result = solve(level, withFixedEffort(budget, level));
    if (result.status != SolveStatus::Optimal || (!recipe.mechanics.empty() && losesMarksAtOnce(level)))
        return {};
    storeResult(level, result);
    Measured measured{{level, result.moves()}, 1.0 * recipe.moves.distanceTo(*result.moves())};
    if (recipe.winRate.least > 0 || recipe.winRate.most < 1) {
        const int runs = recipe.audience.bot == BotKind::Player ? kModelRuns : kRuns;
        const ModelRuns play = ModelRunner(level, recipe.audience.planFor(kModelSeed)).playUpTo(runs, budget);
        if (play.runs() < runs) return {};
        measured.attempt.winRate = recipe.audience.winRateOf(play);
        measured.miss += 20 * recipe.winRate.distanceTo(*measured.attempt.winRate);
    }
    return measured;
}

}  // namespace

bool scatter(Level& level, const MechanicCounts& counts, Random& random) {
    Scatterer scatterer(level, random);
    for (const Mechanic& mechanic : mechanics()) {
        const auto wanted = counts.find(mechanic.property.key);
        for (int left = wanted == counts.end() ? 0 : wanted->second; left > 0; --left) {
            if (!scatterer.add(mechanic)) return false;
        }
    }
    return true;
}

bool mix(Level& level, Random& random) {
    const std::vector<ColorId*> items = itemsOf(level);
    for (int left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(*items[left - 1], *items[random.below(left)]);
    int clumps = clumpsIn(level);
    for (int swaps = 0; clumps > 0 && swaps < kMostMixingSwaps; ++swaps) {
        ColorId& first = *random.pick(items);
        ColorId& second = *random.pick(items);
        std::swap(first, second);
        if (const int now = clumpsIn(level); now <= clumps) {
            clumps = now;
        } else {
            std::swap(first, second);
        }
    }
    return clumps == 0;
}

bool swapTwo(Level& level, Random& random) {
    const std::vector<ColorId*> items = itemsOf(level);
    ColorId& first = *random.pick(items);
    std::swap(first, *random.pick(items));
    return clumpsIn(level) == 0;
}

bool losesMarksAtOnce(const sw::Level& level) {
    return sw::Board(level).marks().size() < marksOf(level).size();
}

Attempt shuffleInto(const SortRecipe& recipe, Random& random, const Budget& budget) {
    Level level{.info = {.palette = generatedPalette(recipe.colors)}, .rules = recipe.rules};
    for (int color = 0; color < recipe.colors + recipe.spares; ++color) {
        level.containers.push_back({recipe.capacity, Stack(color < recipe.colors ? recipe.capacity : 0,
                                                           static_cast<ColorId>(color))});
    }
    if (!mix(level, random)) return {};
    addMechanics(level, recipe, random);
    if (!scatter(level, recipe.mechanics, random)) return {};
    Measured best = measure(level, recipe, budget);
    if (!best.attempt.level) return {};
    for (int idle = 0; best.miss > 0 && idle < kMostIdleSwaps && budget.exceededBy() == Limit::None; ++idle) {
        Level changed = level;
        if (!swapTwo(changed, random)) continue;
        Measured next = measure(changed, recipe, budget);
        if (next.miss > best.miss) continue;
        if (next.miss < best.miss) idle = 0;
        level = std::move(changed);
        best = std::move(next);
    }
    if (best.miss > 0) best.attempt.level.reset();
    return best.attempt;
}

}  // namespace sw::sort

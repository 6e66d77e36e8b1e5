#include "level/identity.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <numeric>

#include "base/limits.h"
#include "base/random.h"

namespace sw {
namespace {

using Numbers = std::vector<std::int64_t>;
/// What is known of each color's role in the level, as a hash.
using Labels = std::array<std::uint64_t, kMaxColors>;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    return Random(hash * 31 + value).next();
}

template <class Name>
Numbers describe(const sort::Container& container, Name name) {
    Numbers numbers{container.capacity, container.lock, container.hidden, name(container.only),
                    std::ssize(container.items)};
    std::ranges::transform(container.items, std::back_inserter(numbers), name);
    return numbers;
}

/// Tells colors apart by the containers that they are in, and those by their colors, until nothing splits.
Labels refined(const sort::Level& level, Labels labels) {
    const auto name = [&](ColorId color) {
        return color == kNoColor ? -1 : static_cast<std::int64_t>(labels[color]);
    };
    for (std::ptrdiff_t classes = 0;;) {
        Labels next = labels;
        for (const sort::Container& container : level.containers) {
            const Numbers numbers = describe(container, name);
            std::uint64_t hash = std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0}, mixed);
            if (container.only != kNoColor) next[container.only] += hash;
            for (const ColorId color : container.items) {
                hash = mixed(hash, 1);
                if (color != kNoColor) next[color] += hash;
            }
        }
        labels = next;
        std::ranges::sort(next);
        const std::ptrdiff_t split = std::unique(next.begin(), next.end()) - next.begin();
        if (std::exchange(classes, split) >= split) return labels;
    }
}

Labels distinctLabels(const sort::Level& level) {
    const int colors = level.info.palette.size();
    Labels labels = refined(level, {});
    // Colors that still look alike are singled out one by one. A poor pick can only miss a duplicate.
    for (int round = 1; round < colors; ++round) {
        std::optional<std::pair<std::uint64_t, std::uint64_t>> bestRank;
        Labels best = labels;
        for (int color = 0; color < colors; ++color) {
            if (std::count(labels.begin(), labels.begin() + colors, labels[color]) == 1) continue;
            Labels trial = labels;
            trial[color] = mixed(trial[color], round);
            trial = refined(level, trial);
            const std::pair rank(labels[color],
                                 std::accumulate(trial.begin(), trial.end(), std::uint64_t{0}));
            if (bestRank && rank >= *bestRank) continue;
            bestRank = rank;
            best = trial;
        }
        if (!bestRank) break;
        labels = best;
    }
    return labels;
}

Numbers formOf(const sort::Level& level) {
    const Labels labels = distinctLabels(level);
    std::array<std::int64_t, kMaxColors> ranks{};
    for (int color = 0; color < level.info.palette.size(); ++color) {
        for (int other = 0; other < level.info.palette.size(); ++other)
            ranks[color] += std::pair(labels[other], other) < std::pair(labels[color], color);
    }
    std::vector<Numbers> containers;
    containers.reserve(level.containers.size());
    for (const sort::Container& container : level.containers)
        containers.push_back(
            describe(container, [&](ColorId color) { return color == kNoColor ? -1 : ranks[color]; }));
    std::ranges::sort(containers);
    Numbers form{static_cast<int>(level.rules.move), static_cast<int>(level.rules.win),
                 static_cast<int>(level.rules.completed)};
    for (const Numbers& container : containers) form.insert(form.end(), container.begin(), container.end());
    return form;
}

/// Colors are numbered as they come up. This and the next are part of the fingerprint.
Numbers formAsItLies(const sort::Level& level) {
    Numbers form{static_cast<int>(level.rules.move), static_cast<int>(level.rules.win),
                 static_cast<int>(level.rules.completed)};
    std::map<ColorId, std::int64_t> numbers{{kNoColor, -1}};
    for (const sort::Container& container : level.containers) {
        const Numbers own = describe(container, [&](ColorId color) {
            return numbers.try_emplace(color, std::ssize(numbers)).first->second;
        });
        form.insert(form.end(), own.begin(), own.end());
    }
    return form;
}

Numbers formAsItLies(const hex::Level& level) {
    const hex::Rules& rules = level.rules;
    Numbers form{static_cast<int>(rules.merge),
                 rules.clearAt,
                 static_cast<int>(rules.clearTiming),
                 rules.traySize,
                 static_cast<int>(rules.refill),
                 std::ssize(level.cells),
                 std::ssize(level.queue),
                 level.goal.tiles,
                 level.goal.obstacles,
                 std::ssize(level.goal.colors)};
    Stack seen;
    const auto addColors = [&](const Stack& colors) {
        form.push_back(std::ssize(colors));
        for (const ColorId color : colors) {
            form.push_back(std::ranges::find(seen, color) - seen.begin());
            if (form.back() == std::ssize(seen)) seen.push_back(color);
        }
    };
    for (const hex::Cell& cell : level.cells) {
        const hex::Coord at = cell.at - level.cells.front().at;
        form.insert(form.end(), {at.q, at.r, static_cast<int>(cell.blocker), cell.strength});
        addColors(cell.stack);
    }
    std::ranges::for_each(level.queue, addColors);
    if (const auto& spawn = level.spawn) {
        form.insert(form.end(),
                    {std::ssize(spawn->tiers), std::llround(spawn->fairBelow * 1000), spawn->perAttempt,
                     spawn->perAttempt ? 0 : static_cast<std::int64_t>(spawn->seed)});
        for (const hex::Tier& tier : spawn->tiers) {
            form.insert(form.end(), {tier.from, tier.minHeight, tier.maxHeight, tier.maxColors});
            addColors(tier.colors);
            for (std::size_t color = 0; color < tier.colors.size(); ++color)
                form.push_back(std::llround(1000 * (tier.weights.empty() ? 1 : tier.weights[color])));
        }
    }
    std::vector<std::pair<std::ptrdiff_t, int>> needs;
    needs.reserve(level.goal.colors.size());
    for (const auto& [color, tiles] : level.goal.colors)
        needs.emplace_back(std::ranges::find(seen, color) - seen.begin(), tiles);
    std::ranges::sort(needs);
    for (const auto& [color, tiles] : needs) form.insert(form.end(), {color, tiles});
    return form;
}

Numbers formOf(hex::Level level) {
    Numbers least = formAsItLies(level);
    for (int pose = 1; pose < 12; ++pose) {
        for (hex::Cell& cell : level.cells)
            cell.at = pose == 6 ? hex::mirrored(cell.at) : hex::turned(cell.at);
        std::ranges::sort(level.cells, {}, &hex::Cell::at);
        least = std::min(least, formAsItLies(level));
    }
    return least;
}

}  // namespace

std::string canonicalFormOf(const Level& level) {
    Level lean = level;
    dropUnusedColors(lean);
    return fmt::format("{}:{}", level.index(),
                       fmt::join(std::visit([](const auto& kind) { return formOf(kind); }, lean), ","));
}

std::string fingerprintOf(const Level& level) {
    const LevelInfo& info = infoOf(level);
    const Numbers form = std::visit([](const auto& kind) { return formAsItLies(kind); }, level);
    const std::string text = fmt::format("{}:{}:{}:{}", level.index(), fmt::join(form, ","),
                                         info.moveLimit.value_or(0), fmt::join(info.unsupported, ","));
    return fmt::format("{:016x}", std::accumulate(text.begin(), text.end(), std::uint64_t{0},
                                                  [](std::uint64_t hash, unsigned char letter) {
                                                      return mixed(hash, letter);
                                                  }));
}

std::string boardPrintOf(Level level) {
    std::visit([](auto& kind) { kind.rules = {}; }, level);
    infoOf(level).moveLimit.reset();
    infoOf(level).unsupported.clear();
    return fingerprintOf(level);
}

std::optional<int> importedParOf(const Level& level) {
    const std::optional<Origin>& origin = infoOf(level).origin;
    return origin && origin->par && origin->board == boardPrintOf(level) ? origin->par : std::nullopt;
}

}  // namespace sw

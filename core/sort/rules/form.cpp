#include "sort/rules/form.h"

#include <algorithm>
#include <utility>

#include "sort/rules/mechanic.h"

namespace sw::sort {
namespace {

/// What is known of each color's role in the level, as a hash.
using Labels = std::array<std::uint64_t, kMaxColors>;

template <class Name>
Form formOfContainer(const Container& container, Name name) {
    Form numbers{container.capacity, container.lock, container.hidden, name(container.only),
                 std::ssize(container.items)};
    std::ranges::transform(container.items, std::back_inserter(numbers), name);
    appendValues(numbers, container, name);
    return numbers;
}

/// Tells colors apart by the containers that they are in, and those by their colors, until nothing splits.
Labels refined(const Level& level, Labels labels) {
    const auto name = [&](ColorId color) {
        return color == kNoColor ? -1 : static_cast<std::int64_t>(labels[color]);
    };
    for (std::ptrdiff_t classes = 0;;) {
        Labels next = labels;
        for (const Container& container : level.containers) {
            const Form numbers = formOfContainer(container, name);
            std::uint64_t hash = std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0}, mixedHash);
            if (container.only != kNoColor) next[container.only] += hash;
            for (const ColorId color : container.items) {
                hash = mixedHash(hash, 1);
                if (color != kNoColor) next[color] += hash;
            }
        }
        labels = next;
        std::ranges::sort(next);
        const std::ptrdiff_t split = std::unique(next.begin(), next.end()) - next.begin();
        if (std::exchange(classes, split) >= split) return labels;
    }
}

Labels distinctLabels(const Level& level) {
    const int colors = level.info.palette.size();
    Labels labels = refined(level, {});
    // Colors that still look alike are singled out one by one. A poor pick can only miss a duplicate.
    for (int round = 1; round < colors; ++round) {
        std::optional<std::pair<std::uint64_t, std::uint64_t>> bestRank;
        Labels best = labels;
        for (int color = 0; color < colors; ++color) {
            if (std::count(labels.begin(), labels.begin() + colors, labels[color]) == 1) continue;
            Labels trial = labels;
            trial[color] = mixedHash(trial[color], round);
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

}  // namespace

Form formOf(const Level& level) {
    const Labels labels = distinctLabels(level);
    std::array<std::int64_t, kMaxColors> ranks{};
    for (int color = 0; color < level.info.palette.size(); ++color) {
        for (int other = 0; other < level.info.palette.size(); ++other)
            ranks[color] += std::pair(labels[other], other) < std::pair(labels[color], color);
    }
    std::vector<Form> containers;
    containers.reserve(level.containers.size());
    for (const Container& container : level.containers)
        containers.push_back(
            formOfContainer(container, [&](ColorId color) { return color == kNoColor ? -1 : ranks[color]; }));
    std::ranges::sort(containers);
    Form form{static_cast<int>(level.rules.move), static_cast<int>(level.rules.win),
              static_cast<int>(level.rules.completed)};
    for (const Form& container : containers) form.insert(form.end(), container.begin(), container.end());
    return form;
}

Form formAsItLies(const Level& level) {
    Form form{static_cast<int>(level.rules.move), static_cast<int>(level.rules.win),
              static_cast<int>(level.rules.completed)};
    std::map<ColorId, std::int64_t> numbers{{kNoColor, -1}};
    for (const Container& container : level.containers) {
        const Form own = formOfContainer(container, [&](ColorId color) {
            return numbers.try_emplace(color, std::ssize(numbers)).first->second;
        });
        form.insert(form.end(), own.begin(), own.end());
    }
    return form;
}

}  // namespace sw::sort

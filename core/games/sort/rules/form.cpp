#include "games/sort/rules/form.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/sort/rules/links.h"
#include "games/sort/rules/mechanic.h"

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
            for (const Mechanic& mechanic :
                 container.values.empty() ? std::span<const Mechanic>() : mechanics()) {
                const int value = valueIn(container.values, mechanic.property);
                if (value != 0 && mechanic.property.type == Property::Type::Color)
                    next[colorOfValue(value)] += ~hash;
            }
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

/// With keys named by the order in which they come up, and links that follow the containers to their new
/// places.
std::vector<Container> inOrder(const std::vector<Container>& containers, const std::vector<int>& order) {
    std::vector<Container> ordered;
    std::map<std::string, std::size_t> names;
    for (const int index : order) {
        Container& container = ordered.emplace_back(containers[index]);
        for (auto& [key, entries] : container.values) {
            for (Entry& entry : entries) {
                if (!entry.name.empty())
                    entry.name = std::to_string(names.try_emplace(entry.name, names.size()).first->second);
            }
        }
        followOrder(container, order);
    }
    return ordered;
}

/// Names and indices depend on the order, so only what they connect can help to choose it.
Level withLinksAsCounts(Level level) {
    const Marks marks = marksIn(level);
    for (int index = 0; Container& container : level.containers) {
        for (const Mechanic& mechanic : mechanics()) {
            const bool linksContainers = mechanic.property.type == Property::Type::Containers;
            Entries entries = copyOfEntries(container.values, mechanic.property.key);
            for (Entry& entry : entries) {
                if (linksContainers) entry.at = 0;
                if (!entry.name.empty())
                    entry = {entry.at, static_cast<int>(std::ranges::count(marks, entry.name, &Mark::name))};
            }
            for (const Mark& mark : marks) {
                if (linksContainers && mark.property == &mechanic.property && mark.value == index)
                    entries.push_back({-1});
            }
            setEntries(container.values, mechanic.property.key, std::move(entries));
        }
        ++index;
    }
    return level;
}

std::vector<int> indicesOf(const Level& level) {
    std::vector<int> indices(level.containers.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

}  // namespace

Form formOf(const Level& level) {
    const Level unlinked = withLinksAsCounts(level);
    const Labels labels = distinctLabels(unlinked);
    std::array<std::int64_t, kMaxColors> ranks{};
    for (int color = 0; color < level.info.palette.size(); ++color) {
        for (int other = 0; other < level.info.palette.size(); ++other)
            ranks[color] += std::pair(labels[other], other) < std::pair(labels[color], color);
    }
    const auto rankOf = [&](ColorId color) { return color == kNoColor ? -1 : ranks[color]; };
    std::vector<Form> forms;
    forms.reserve(level.containers.size());
    for (const Container& container : unlinked.containers)
        forms.push_back(formOfContainer(container, rankOf));
    std::vector<int> order = indicesOf(level);
    std::ranges::stable_sort(order, [&](int first, int second) { return forms[first] < forms[second]; });
    Form form{static_cast<int>(level.rules.move), static_cast<int>(level.rules.win),
              static_cast<int>(level.rules.completed)};
    for (const Container& container : inOrder(level.containers, order))
        std::ranges::copy(formOfContainer(container, rankOf), std::back_inserter(form));
    return form;
}

Form formAsItLies(const Level& level) {
    Form form{static_cast<int>(level.rules.move), static_cast<int>(level.rules.win),
              static_cast<int>(level.rules.completed)};
    std::map<ColorId, std::int64_t> numbers{{kNoColor, -1}};
    for (const Container& container : inOrder(level.containers, indicesOf(level))) {
        const Form own = formOfContainer(container, [&](ColorId color) {
            return numbers.try_emplace(color, std::ssize(numbers)).first->second;
        });
        form.insert(form.end(), own.begin(), own.end());
    }
    return form;
}

}  // namespace sw::sort

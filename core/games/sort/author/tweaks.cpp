#include <fmt/format.h>

#include "games/sort/author/part_edits.h"

namespace sw::sort {
namespace {

auto& colorAt(auto& level, Spot spot) {
    return level.containers[spot.container].items[spot.place];
}

Tweak swapOf(const Level& level, Spot first, Spot second) {
    const auto item = [&](Spot spot) {
        return fmt::format("{} in {}", level.info.palette.name(colorAt(level, spot)), spot.container + 1);
    };
    return {Aspect::Pieces,
            {first, second},
            fmt::format("Swap {} and {}", item(first), item(second)),
            [=](sw::Level& changed) {
                std::swap(colorAt(std::get<Level>(changed), first),
                          colorAt(std::get<Level>(changed), second));
            }};
}

}  // namespace

Tweaks tweaksOf(const Level& level, const Pins& pins, Random& random) {
    constexpr std::size_t kMostItems = 100;
    std::vector<Spot> spots;
    for (int container = 0; container < std::ssize(level.containers); ++container) {
        for (Spot spot{container, 0}; spot.place < std::ssize(level.containers[container].items);
             ++spot.place) {
            if (!pins.hold(spot) && !pins.hold(ContainerAt{container})) spots.push_back(spot);
        }
    }
    random.shuffle(spots);
    spots.resize(std::min(spots.size(), kMostItems));
    std::vector<std::pair<Spot, Spot>> pairs;
    for (const Spot first : spots) {
        for (const Spot second : spots) {
            if (first < second && colorAt(level, first) != colorAt(level, second))
                pairs.emplace_back(first, second);
        }
    }
    random.shuffle(pairs);
    pairs.resize(std::min<std::size_t>(pairs.size(), kMostTweaksOfASort));
    Tweaks tweaks;
    for (const auto& [first, second] : pairs) tweaks.push_back(swapOf(level, first, second));
    if (withBoosters(level))
        tweaks.push_back({Aspect::Layout,
                          {},
                          "Add an empty container",
                          [](sw::Level& changed) { changed = *withBoosters(std::get<Level>(changed)); },
                          1});
    return tweaks;
}

}  // namespace sw::sort

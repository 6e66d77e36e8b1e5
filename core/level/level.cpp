#include "level/level.h"

#include <algorithm>

#include "sort/rules/board.h"

namespace sw {
namespace {

template <class Rename>
void renameIn(sort::Level& level, Rename rename) {
    for (sort::Container& container : level.containers) {
        std::ranges::for_each(container.items, rename);
        rename(container.only);
    }
}

template <class Rename>
void renameIn(hex::Level& level, Rename rename) {
    for (hex::Cell& cell : level.cells) std::ranges::for_each(cell.stack, rename);
    for (Stack& stack : level.queue) std::ranges::for_each(stack, rename);
    if (level.spawn) {
        for (hex::Tier& tier : level.spawn->tiers) std::ranges::for_each(tier.colors, rename);
    }
    std::map<ColorId, int> needs;
    for (const auto& [oldColor, count] : level.goal.colors) {
        ColorId color = oldColor;
        rename(color);
        needs[color] = count;
    }
    level.goal.colors = std::move(needs);
}

}  // namespace

const LevelInfo& infoOf(const Level& level) {
    return std::visit([](const auto& kind) -> const LevelInfo& { return kind.info; }, level);
}

LevelInfo& infoOf(Level& level) {
    return std::visit([](auto& kind) -> LevelInfo& { return kind.info; }, level);
}

std::optional<std::string> whyUnplayable(const Level& level) {
    const auto* sortLevel = std::get_if<sort::Level>(&level);
    if (!sortLevel) return std::nullopt;
    int number = 0;
    for (const sort::Container& container : sortLevel->containers) {
        ++number;
        if (std::ranges::count(container.items, kNoColor) > 0) {
            return "container " + std::to_string(number) + " has an item whose color is still to be given";
        }
    }
    return std::nullopt;
}

std::optional<std::string> whyUnsearchable(const Level& level) {
    const std::vector<std::string>& unsupported = infoOf(level).unsupported;
    if (unsupported.empty()) return whyUnplayable(level);
    std::string names;
    for (const std::string& name : unsupported) names += (names.empty() ? "" : ", ") + name;
    return "it uses mechanics that cannot be simulated: " + names;
}

bool dealsEachAttempt(const Level& level) {
    const auto* hexLevel = std::get_if<hex::Level>(&level);
    return hexLevel && hexLevel->spawn && hexLevel->spawn->perAttempt;
}

bool hidesItems(const Level& level) {
    const auto* sortLevel = std::get_if<sort::Level>(&level);
    return sortLevel && std::ranges::any_of(sort::Board(*sortLevel).piles(),
                                            [](const sort::Pile& pile) { return pile.faceDown != 0; });
}

void renameColors(Level& level, const std::function<void(ColorId&)>& rename) {
    const auto unlessNone = [&](ColorId& color) {
        if (color != kNoColor) rename(color);
    };
    std::visit([&](auto& kind) { renameIn(kind, unlessNone); }, level);
}

void dropUnusedColors(Level& level) {
    Palette& palette = infoOf(level).palette;
    Palette used;
    renameColors(level, [&](ColorId& color) { color = *used.intern(palette.name(color)); });
    palette = std::move(used);
}

}  // namespace sw

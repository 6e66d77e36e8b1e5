#include "review/level_contents.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "level/board.h"

namespace sw {

std::vector<const Property*> recipeMechanics() {
    std::vector<const Property*> properties = allProperties();
    std::erase_if(properties, [](const Property* each) { return each->type == Property::Type::NamedItems; });
    return properties;
}

std::string_view mechanicNameOf(std::string_view key) {
    return (*std::ranges::find(allProperties(), key, &Property::key))->tool.name;
}

LevelContents contentsOf(const Level& level) {
    Level lean = level;
    dropUnusedColors(lean);
    LevelContents contents{.colors = infoOf(lean).palette.size()};
    const Board board(level);
    for (int place = 0; place < board.places(); ++place)
        contents.capacity = std::max(contents.capacity, board.place(place).capacity);
    const Marks all = marksOf(level);
    Marks marks = all;
    // An obstacle that only one color cracks counts as that mechanic alone.
    std::erase_if(marks, [&](const Mark& mark) {
        const Property::Marker marker = mark.property->marker;
        return (marker == Property::Marker::Planks || marker == Property::Marker::Ice) &&
               std::ranges::any_of(all, [&](const Mark& other) {
                   return other.place == mark.place && other.property->type == Property::Type::Color;
               });
    });
    for (const Property* property : recipeMechanics()) {
        if (std::ranges::any_of(marks, [&](const Mark& mark) { return mark.property->key == property->key; }))
            contents.mechanics.push_back(property->key);
    }
    return contents;
}

std::optional<Flag> flagOfRecipe(const LevelContents& contents, const ChapterRecipe& recipe, int place) {
    std::vector<std::string> faults;
    const int tallest = std::max(recipe.capacity, recipe.mostCapacity);
    if (tallest > 0 && contents.capacity > 0 &&
        (contents.capacity < recipe.capacity || contents.capacity > tallest))
        faults.push_back(tallest == recipe.capacity
                             ? fmt::format("a capacity of {}", tallest)
                             : fmt::format("a capacity of {} to {}", std::max(1, recipe.capacity), tallest));
    if (contents.colors < recipe.leastColors)
        faults.push_back(fmt::format("at least {} colors", recipe.leastColors));
    if (recipe.mostColors > 0 && contents.colors > recipe.mostColors)
        faults.push_back(fmt::format("at most {} colors", recipe.mostColors));
    for (const std::string_view key : recipe.mechanicsFrom.empty() ? Features() : contents.mechanics) {
        const auto from = recipe.mechanicsFrom.find(key);
        if (from == recipe.mechanicsFrom.end()) {
            faults.push_back(fmt::format("no {}", mechanicNameOf(key)));
        } else if (from->second > place + 1) {
            faults.push_back(fmt::format("no {} before its level {}", mechanicNameOf(key), from->second));
        }
    }
    for (const auto& [key, from] : recipe.mechanicsFrom) {
        if (recipe.teaches && from == place + 1 && std::ranges::count(contents.mechanics, key) == 0)
            faults.push_back(fmt::format("a level here that teaches {}", mechanicNameOf(key)));
    }
    if (faults.empty()) return std::nullopt;
    return Flag{Severity::Warning, "Off the recipe",
                fmt::format("The chapter's recipe asks for {}.", fmt::join(faults, ", and "))};
}

ChapterRecipe completedBy(ChapterRecipe recipe, const std::vector<LevelContents>& levels) {
    std::array<int, kMaxCapacity + 1> byCapacity{};
    const bool isOpen = recipe.mechanicsFrom.empty();
    for (int number = 1; const LevelContents& level : levels) {
        byCapacity.at(level.capacity) += level.capacity > 0;
        for (const std::string_view key : isOpen ? level.mechanics : Features())
            recipe.mechanicsFrom.emplace(key, number);
        ++number;
    }
    recipe.teaches &= !isOpen;
    if (recipe.capacity == 0)
        recipe.capacity = static_cast<int>(std::ranges::max_element(byCapacity) - byCapacity.begin());
    return recipe;
}

}  // namespace sw

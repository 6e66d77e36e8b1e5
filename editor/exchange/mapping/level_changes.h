#pragma once

#include <fmt/format.h>
#include <string>
#include <vector>

#include "level/level.h"

namespace sw {

/// One way in which two versions of a level differ.
struct LevelChange {
    /// Such as "capacities" or "goal"; the same for all changes of a kind.
    std::string topic;
    /// Such as "container 2", and what it was and is.
    std::string subject;
    std::string before;
    std::string after;

    /// Such as "par 20 → 21".
    std::string text() const { return subject + " " + before + " → " + after; }
};

/// Such as "yes", "red" or "gold on item 2".
std::string wordsFor(const PropertyValues& values, const Property& property, const Palette& palette);

class LevelChanges : public std::vector<LevelChange> {
public:
    /// Does nothing if the two are the same.
    void add(const std::string& topic, const std::string& subject, const std::string& before,
             const std::string& after);
    void add(const std::string& subject, std::optional<int> before, std::optional<int> after);
    /// For the mechanics of a container or a cell that have no field of their own.
    template <class Holder>
    void addValues(const std::string& subject, const Holder& before, const Palette& oldPalette,
                   const Holder& after, const Palette& palette) {
        if (before.values.empty() && after.values.empty()) return;
        for (const auto& mechanic : mechanicsOf(after)) {
            const Property& property = mechanic.property;
            add(fmt::format("“{}” marks", property.key), fmt::format("{} {}", subject, property.key),
                wordsFor(before.values, property, oldPalette), wordsFor(after.values, property, palette));
        }
    }
};

/// In what is played: the board, the rules, the goal and the dealer. Colors go by name.
LevelChanges boardChangesBetween(const Level& before, const Level& after);
/// Those, and the name, the move limit, the par, the stars and the solution.
LevelChanges changesBetween(const Level& before, const Level& after);
/// A few of them in one sentence.
std::string summaryOf(const LevelChanges& changes);
/// Such as "red red blue", or "empty".
std::string wordsFor(const Stack& stack, const Palette& palette);

}  // namespace sw

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "base/hex/coord.h"
#include "base/level_info.h"
#include "base/part.h"
#include "base/property.h"

namespace sw::hex {

enum class MergeRule { Flow, Pull, Gather };
enum class ClearTiming { Settled, EachMerge };
enum class RefillRule { WhenEmpty, Each };

struct Rules {
    MergeRule merge = MergeRule::Flow;
    int clearAt = 10;
    ClearTiming clearTiming = ClearTiming::Settled;
    int traySize = 3;
    RefillRule refill = RefillRule::WhenEmpty;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// What keeps a cell closed.
enum class Blocker : std::uint8_t { None, Wood, Ice, Lock, Ad };

/// In the order of each enum.
constexpr std::array<std::string_view, 3> namesOf(MergeRule /*rule*/) {
    return {"flow", "pull", "gather"};
}
constexpr std::array<std::string_view, 2> namesOf(ClearTiming /*rule*/) {
    return {"settled", "eachMerge"};
}
constexpr std::array<std::string_view, 2> namesOf(RefillRule /*rule*/) {
    return {"whenEmpty", "each"};
}
constexpr std::array<std::string_view, 5> namesOf(Blocker /*blocker*/) {
    return {"", "wood", "ice", "lock", "ad"};
}

struct Cell {
    Coord at;
    Stack stack;
    Blocker blocker = Blocker::None;
    /// Layers of wood or ice, or the cleared tiles that open a lock.
    int strength = 0;
    ExtraKeys extra;
    PropertyValues values;
};

struct Goal {
    int tiles = 0;
    std::map<ColorId, int> colors;
    bool obstacles = false;
    ExtraKeys extra;
};

struct Tier {
    int from = 0;
    std::vector<ColorId> colors;
    /// One for each color, or none for equal chances.
    std::vector<double> weights;
    int minHeight = 2;
    int maxHeight = 6;
    int maxColors = 2;
    ExtraKeys extra;
};

struct Spawn {
    std::uint64_t seed = 1;
    bool perAttempt = true;
    double fairBelow = 0.22;
    std::vector<Tier> tiers;
    ExtraKeys extra;
};

struct Level {
    LevelInfo info;
    Rules rules;
    ExtraKeys rulesExtra;
    /// In cell order.
    std::vector<Cell> cells;
    Goal goal;
    std::vector<Stack> queue;
    std::optional<Spawn> spawn;
    /// Only turns how the board is shown.
    bool flatTop = false;
};

inline std::vector<Coord> shapeOf(const Level& level) {
    std::vector<Coord> shape;
    shape.reserve(level.cells.size());
    for (const Cell& cell : level.cells) shape.push_back(cell.at);
    return shape;
}

inline auto& holdersOf(Level& level) {
    return level.cells;
}
inline const auto& holdersOf(const Level& level) {
    return level.cells;
}

/// A cell has one blocker at most, and wood holds no stack.
void close(Cell& cell, Blocker blocker, int strength);

Features featuresOf(const Level& level);
inline std::optional<std::string> whyUnplayable(const Level& /*level*/) {
    return std::nullopt;
}
inline bool dealsEachAttempt(const Level& level) {
    return level.spawn && level.spawn->perAttempt;
}
/// The level with the deal of a later attempt, counted from 1. It must deal each attempt.
Level withDealOf(Level level, int attempt);
inline bool hidesItems(const Level& /*level*/) {
    return false;
}
void renamePieces(Level& level, const std::function<void(ColorId&)>& rename);
bool hasPart(const Level& level, const Part& part);
Parts partsWithColor(const Level& level, ColorId color);
/// With its ad cells open.
std::optional<Level> withBoosters(Level level);

}  // namespace sw::hex

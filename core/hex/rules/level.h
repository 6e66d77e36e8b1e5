#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "base/hex/coord.h"
#include "base/level_info.h"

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

struct Cell {
    Coord at;
    Stack stack;
    Blocker blocker = Blocker::None;
    /// Layers of wood or ice, or the cleared tiles that open a lock.
    int strength = 0;
    ExtraKeys extra;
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

}  // namespace sw::hex

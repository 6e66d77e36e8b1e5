#pragma once

#include <cstdint>
#include <vector>

#include "base/level_info.h"

namespace sw::sort {

enum class MoveRule { Single, Run };
enum class WinRule { Uniform, Full };
enum class CompletedRule { Stays, Empties, Leaves };

struct Rules {
    MoveRule move = MoveRule::Single;
    WinRule win = WinRule::Uniform;
    CompletedRule completed = CompletedRule::Stays;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Container {
    int capacity = 4;
    Stack items;
    ColorId only = kNoColor;
    int lock = 0;
    /// Bit N is set when the item at place N starts face down.
    std::uint32_t hidden = 0;
    /// For the layout alone.
    bool startsRow = false;
    ExtraKeys extra;
};

/// A place in a container, counted from the bottom.
struct Spot {
    int container = 0;
    int place = 0;

    friend auto operator<=>(Spot, Spot) = default;
};

struct Level {
    LevelInfo info;
    Rules rules;
    ExtraKeys rulesExtra;
    std::vector<Container> containers;
};

}  // namespace sw::sort

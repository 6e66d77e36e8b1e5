#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "rules/hex/level.h"

/// Edits as pure functions. Each gives nothing where it would change nothing or pass a limit.
namespace sw::hex {

/// A stack of the queue; the number after the last stands for a new one.
struct Queued {
    int index = 0;
    friend bool operator==(Queued, Queued) = default;
};

/// Where a stack is authored.
using Site = std::variant<Coord, Queued>;

/// Empty where the level has no such stack.
Stack stackAt(const Level& level, Site site);

std::optional<Level> withTileAdded(Level level, Site site, std::string_view color);
std::optional<Level> withTilesMoved(Level level, Site from, Site to, int count);
Level withoutTiles(Level level, Site site, int count);

std::optional<Level> withCellAdded(Level level, Coord at);
/// A level keeps at least one.
std::optional<Level> withoutCell(Level level, Coord at);

}  // namespace sw::hex

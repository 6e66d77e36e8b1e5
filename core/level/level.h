#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "hex/rules/level.h"
#include "sort/rules/level.h"

namespace sw {

using Level = std::variant<sort::Level, hex::Level>;

const LevelInfo& infoOf(const Level& level);
LevelInfo& infoOf(Level& level);

/// Why the level cannot be played at all: it has items without a color.
std::optional<std::string> whyUnplayable(const Level& level);

/// Why nothing can be proven about the level: it is unplayable, or uses mechanics that we lack.
std::optional<std::string> whyUnsearchable(const Level& level);

/// Whether each attempt at the level gets a deal of its own.
bool dealsEachAttempt(const Level& level);

/// Whether any item starts face down, so that a solver knows more than a player.
bool hidesItems(const Level& level);

/// Has `rename` look at, and maybe change, every mention of a color.
void renameColors(Level& level, const std::function<void(ColorId&)>& rename);

/// Shrinks the palette to the colors that the level still mentions.
void dropUnusedColors(Level& level);

}  // namespace sw

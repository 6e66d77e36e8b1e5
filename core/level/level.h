#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/list.h"

namespace sw {

const LevelInfo& infoOf(const Level& level);
LevelInfo& infoOf(Level& level);

GameFacts factsOf(const Level& level);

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
/// After an edit: takes away the marks that have lost what they stood on or pointed at.
void dropLooseLinks(Level& level);

/// For a level that deals each attempt anew: with the deal of that seed.
Level dealtFor(const Level& level, std::uint64_t seed);

/// The items of that color, or the parts of a hex level that mention it.
Parts partsWithColor(const Level& level, ColorId color);
/// Whether the level has the part already.
bool hasPart(const Level& level, const Part& part);

/// The mechanics' properties, of both games, each key once.
const std::vector<const Property*>& allProperties();
/// Those that a generator can be asked to scatter over levels of that game.
std::vector<const Property*> scatteredProperties(const Level& level);
/// Those that are set, as the level was authored.
Marks marksOf(const Level& level);

/// Null for an unknown number. The words are a string literal.
const char* describe(Refusal refusal);

}  // namespace sw

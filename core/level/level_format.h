#pragma once

#include <map>
#include <string>
#include <string_view>

#include "level/level.h"

namespace sw {

namespace json {
class Value;
}

/// These throw FormatError.
Level readLevel(std::string_view text);
Level readLevel(const json::Value& value);

/// The canonical text: the same level always gives the same bytes.
std::string writeLevel(const Level& level);

/// The lowest that can hold the level, and the one that it is written in.
int formatOf(const Level& level);

/// The keys of a later format than a file's are someone's own. If the level comes to need that format, they
/// get a prefix.
inline constexpr std::string_view kOwnKeyPrefix = "own_";
/// Each with the format that gives it a meaning.
std::map<std::string, int> reservedKeysIn(Level level);
Level withOwnKeysRenamed(Level level, int format);

/// A JSON list of moves of the level's kind, legal or not. Throws FormatError.
Line readLine(std::string_view text, const Level& level);

std::string writeMove(const Move& move);
std::string writeLine(const Line& line);

}  // namespace sw

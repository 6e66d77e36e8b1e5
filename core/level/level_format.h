#pragma once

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

/// A JSON list of moves of the level's kind, legal or not. Throws FormatError.
Line readLine(std::string_view text, const Level& level);

std::string writeMove(const Move& move);
std::string writeLine(const Line& line);

}  // namespace sw

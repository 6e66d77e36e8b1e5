#pragma once

#include <map>
#include <string>

namespace sw {

/// Keys that the program does not know, each with its value as JSON text. They ride on the object
/// they came with, so they follow it when it moves.
using ExtraKeys = std::map<std::string, std::string>;

}  // namespace sw

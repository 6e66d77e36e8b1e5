#pragma once

#include <map>
#include <string>

namespace sw {

/// For a generator: on how many places to put each mechanic, by its key.
using MechanicCounts = std::map<std::string, int, std::less<>>;

}  // namespace sw

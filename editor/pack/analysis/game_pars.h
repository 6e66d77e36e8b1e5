#pragma once

#include <map>
#include <string>

namespace sw {

/// The par that a game's files have for a level, by its id and the fingerprint of the version that is there.
using GamePars = std::map<std::pair<std::string, std::string>, int>;

}  // namespace sw

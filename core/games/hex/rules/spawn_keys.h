#pragma once

#include <string>

#include "games/hex/rules/level.h"
#include "json/value.h"

namespace sw::hex {

Spawn readSpawn(const json::Value& value, int format, Palette& palette);
std::string writeSpawn(const Spawn& spawn, const Palette& palette);

}  // namespace sw::hex

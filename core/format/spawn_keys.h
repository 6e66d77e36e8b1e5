#pragma once

#include <string>

#include "format/json_value.h"
#include "rules/hex/level.h"

namespace sw::hex {

Spawn readSpawn(const json::Value& value, Palette& palette);
std::string writeSpawn(const Spawn& spawn, const Palette& palette);

}  // namespace sw::hex

#pragma once

#include "format/json_value.h"
#include "format/json_writer.h"
#include "rules/hex/level.h"

namespace sw::hex {

/// The keys that only hex levels have.
void readKeys(json::Object& file, Level& level);
void writeKeys(json::ObjectWriter& file, const Level& level);

}  // namespace sw::hex

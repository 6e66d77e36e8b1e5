#pragma once

#include "format/json_value.h"
#include "format/json_writer.h"
#include "rules/sort/level.h"

namespace sw::sort {

/// The keys that only sort levels have.
void readKeys(json::Object& file, Level& level);
void writeKeys(json::ObjectWriter& file, const Level& level);

}  // namespace sw::sort

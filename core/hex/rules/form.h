#pragma once

#include "base/form.h"
#include "hex/rules/level.h"

namespace sw::hex {

/// Colors are numbered as they come up. This is part of the fingerprint.
Form formAsItLies(const Level& level);
/// In a standard order and coloring.
Form formOf(Level level);

}  // namespace sw::hex

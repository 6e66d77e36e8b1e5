#pragma once

#include "games/hex/rules/level.h"
#include "window/widgets/property_list.h"

namespace sw {

/// One placement on a small board, played by the rules themselves. It is the same board for every merge.
PropertyList::Example mergeExampleOf(const hex::Rules& rules);

}  // namespace sw

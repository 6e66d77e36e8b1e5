#pragma once

#include "import/import_options.h"
#include "mapping/guess.h"
#include "search/budget.h"

namespace sw::sort {

/// Decides the capacity, the order and the rules over all levels together, and says why.
void settleReading(Rules rules, Guess& guess, const std::vector<const DataNode*>& levels,
                   const ImportOptions& options, const Budget& budget);

}  // namespace sw::sort

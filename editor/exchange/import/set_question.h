#pragma once

#include "exchange/import/level_sets.h"
#include "exchange/import/reading.h"
#include "exchange/mapping/open_questions.h"

namespace sw {

/// A project often keeps copies and leftovers of its levels. Where a set repeats another, or nothing uses it
/// while something uses the others, this leaves it out and asks. Each level knows its set.
std::optional<ImportQuestion> questionAboutSets(std::vector<LevelSet>& sets,
                                                const std::vector<Reading>& readings);

}  // namespace sw

#pragma once

#include "exchange/import/imported_level.h"
#include "exchange/rules/rules_found.h"

namespace sw {

/// The boards on which the recorded games began, each once, under these rules.
std::vector<ImportedLevel> levelsRecordedIn(const Recording& games, const RuleSet& rules);

}  // namespace sw

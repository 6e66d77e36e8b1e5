#pragma once

#include "players/analytics/sample.h"
#include "support/files/question.h"

namespace sw {

/// Takes a column of percentages for a rate, whatever its heading.
void checkTotalsRoles(ExportSample& sample);
/// Whether its columns give attempts and wins, one way or another.
bool hasAllTotals(const ExportSample& sample);
/// The first thing that a sheet of totals leaves open. Throws FormatError if it cannot be one.
std::optional<Question> questionAboutTotals(const ExportSample& sample);

}  // namespace sw

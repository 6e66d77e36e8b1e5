#pragma once

#include "players/analytics/columns.h"

namespace sw {

/// A whole number as spreadsheets write it. The table's separator tells what a point or a comma can be. These
/// throw FormatError.
int countIn(const Columns& cells, ColumnRole role, char separator);
/// A row of totals. It has no attempts if its cells are blank.
PlayerRecord totalsIn(const Columns& cells, char separator);

/// Whether it is a word such as "Total" or "All platforms".
bool standsForAll(std::string_view cell);

}  // namespace sw

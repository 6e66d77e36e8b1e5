#pragma once

#include <map>

#include "exchange/mapping/data_node.h"
#include "level/level.h"
#include "search/budget.h"

namespace sw {

/// Whether they are the fields of our `LevelData` or `HexLevelData`.
bool isExportedLevel(const DataNode& fields);
/// The level as it was exported. Throws FormatError.
Level embeddedLevelOf(const DataNode& fields);
/// The level as the fields have it now, after whatever was changed in Unity's inspector. Its stars are the
/// fields' two thresholds. `names` are those of `ColorType`, by value. Throws FormatError.
Level readExportedLevel(const DataNode& fields, std::map<std::string, std::string> names);
/// The same, with only those thresholds as its own that the export would not have given it.
Level importExportedLevel(const DataNode& fields, const std::map<std::string, std::string>& names,
                          const Budget& budget);

}  // namespace sw

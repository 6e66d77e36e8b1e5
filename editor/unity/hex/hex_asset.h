#pragma once

#include "hex/rules/level.h"
#include "unity/asset_values.h"

namespace sw {

/// The fields that `HexLevelData` adds.
void addAssetFields(DataNode& fields, const hex::Level& level, const AssetColors& colors);
/// Over what the level has. Throws FormatError.
void readAssetFields(const DataNode& fields, hex::Level& level, AssetReader& read);

}  // namespace sw

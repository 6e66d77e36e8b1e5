#pragma once

#include "exchange/unity/asset_values.h"
#include "games/sort/rules/level.h"

namespace sw::sort {

constexpr const char* assetClassOf(const Level& /*level*/) {
    return "LevelData";
}

/// The fields that this class adds.
void addAssetFields(DataNode& fields, const Level& level, const AssetColors& colors);
/// Over what the level has. Throws FormatError.
void readAssetFields(const DataNode& fields, Level& level, AssetReader& read);

}  // namespace sw::sort

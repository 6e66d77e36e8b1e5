#pragma once

#include "exchange/unity/asset_values.h"
#include "games/hex/rules/level.h"

namespace sw::hex {

constexpr const char* assetClassOf(const Level& /*level*/) {
    return "HexLevelData";
}

/// The fields that this class adds.
void addAssetFields(DataNode& fields, const Level& level, const AssetColors& colors);
/// Over what the level has. Throws FormatError.
void readAssetFields(const DataNode& fields, Level& level, AssetReader& read);

}  // namespace sw::hex

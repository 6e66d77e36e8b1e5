#pragma once

#include "sort/rules/level.h"
#include "unity/asset_values.h"

namespace sw {

constexpr const char* assetClassOf(const sort::Level& /*level*/) {
    return "LevelData";
}

/// The fields that this class adds.
void addAssetFields(DataNode& fields, const sort::Level& level, const AssetColors& colors);
/// Over what the level has. Throws FormatError.
void readAssetFields(const DataNode& fields, sort::Level& level, AssetReader& read);

}  // namespace sw

#pragma once

#include "mapping/item_writer.h"

namespace sw {

/// The containers of one level of a game, and the solution that it stores, winning or not. Throws
/// FormatError.
sort::Level readMappedSort(const Profile& profile, const DataNode& fields);
/// Throws FormatError.
Examples sortExamplesIn(const Profile& profile, const DataNode& fields);
/// Rewrites the containers that differ from `before`, and the counts. Throws Unholdable.
void writeBoard(const Profile& profile, DataNode& fields, const sort::Level& level, const sort::Level& before,
                const Examples& examples);

}  // namespace sw

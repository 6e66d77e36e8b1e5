#pragma once

#include "exchange/mapping/data_node.h"

namespace sw {

// Unity writes a list of whole numbers, flags or enums as one run of little-endian hex, each element as wide
// as its type.

/// Whether it is such a run, and cannot be an ordinary number.
bool looksPacked(const DataNode& node);
/// A list's elements, or the numbers of a packed one. Throws FormatError.
DataNodes elementsOf(const DataNode& node, int bytes = 4);
std::string packed(const DataNodes& numbers, int bytes = 4);
/// The greatest width at which all of the runs hold small numbers, as colors and states are.
std::optional<int> likelyWidthOf(const std::vector<const DataNode*>& runs);

}  // namespace sw

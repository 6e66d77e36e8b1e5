#pragma once

#include "mapping/item_writer.h"

namespace sw::sort {

/// The moves that the game stores, winning or not. Throws FormatError.
std::optional<Line> readMappedSolution(const Profile& profile, const DataNode& fields);
/// Leaves the field alone if its steps say something that we cannot.
void writeMappedSolution(const Profile& profile, DataNode& fields, const Level& level, const Line& solution,
                         const Examples& examples);

}  // namespace sw::sort

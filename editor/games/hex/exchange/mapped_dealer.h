#pragma once

#include "exchange/mapping/item_writer.h"

namespace sw::hex {

/// Whether it is a number that stands for the game's first colors.
bool isColorCount(const DataNode& colors);

/// The queue and the tiers. A tier has no colors where the game names none. Throws FormatError.
void readMappedDealer(const Profile& profile, const DataNode& fields, Level& level);
/// Throws CannotStore.
void writeMappedDealer(const Profile& profile, DataNode& fields, const Level& level, const Level& before,
                       const Examples& examples);

}  // namespace sw::hex

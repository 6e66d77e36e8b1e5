#pragma once

#include "window/context/pack_context.h"

namespace sw {

inline constexpr int kMostLevelsOnASheet = 100;

/// A PNG with a row for each level and a column for each theme. Throws FileError.
void writeContactSheet(const QString& path, const PackContext& pack, const std::vector<int>& levels,
                       const std::vector<Theme>& themes);

}  // namespace sw

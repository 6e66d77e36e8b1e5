#pragma once

#include "playback/pack_bench.h"

namespace sw {

inline constexpr int kMostLevelsOnASheet = 100;

/// A PNG with a row for each level and a column for each theme. Throws FileError.
void writeContactSheet(const QString& path, const PackBench& pack, const std::vector<int>& levels,
                       const std::vector<Theme>& themes);

}  // namespace sw

#pragma once

#include <cstddef>

namespace sw {

inline constexpr int kMaxContainers = 64;
inline constexpr int kMaxCapacity = 32;
inline constexpr int kMaxColors = 32;
inline constexpr int kMaxCells = 469;
/// Of the hexagon with that many cells.
inline constexpr int kMaxRadius = 12;
inline constexpr int kMaxStackTiles = 128;
inline constexpr int kMaxQueuedStacks = 10'000;
inline constexpr int kMaxTraySize = 16;
inline constexpr int kMaxTiers = 1000;
inline constexpr double kLeastWeight = 0.001;
inline constexpr double kGreatestWeight = 10'000;
inline constexpr int kMaxCoordinate = 10'000;
inline constexpr int kMaxCount = 1'000'000'000;
/// Small enough that a whole board's layers can be summed.
inline constexpr int kMaxCellStrength = kMaxCount / kMaxCells;
/// Of a timer: a day.
inline constexpr int kMaxSeconds = 86'400;
inline constexpr int kMaxPackLevels = 20'000;
inline constexpr int kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20;

}  // namespace sw

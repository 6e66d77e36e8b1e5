#include "games/hex/rules/tile_counts.h"

#include <algorithm>

namespace sw::hex {

int tilesIn(Runs stack, ColorId color) {
    int tiles = 0;
    for (const Run run : stack) tiles += color == kNoColor || run.color == color ? run.count : 0;
    return tiles;
}

int mostSpawned(const Layout& layout, ColorId color) {
    int most = 0;
    for (const DealTier& tier : layout.tiers) {
        if (color == kNoColor || std::ranges::count(tier.colors, color) > 0)
            most = std::max(most, tier.maxHeight);
    }
    return most;
}

std::optional<int> tilesEverDealt(const Level& level, ColorId color) {
    const Layout layout(level);
    if (mostSpawned(layout, color) > 0) return std::nullopt;
    int tiles = 0;
    for (const Cell& cell : level.cells) tiles += tilesIn(runsOf(cell.stack), color);
    for (const std::vector<Run>& stack : layout.queue) tiles += tilesIn(stack, color);
    return tiles;
}

}  // namespace sw::hex

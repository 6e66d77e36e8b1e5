#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hex/rules/board.h"

namespace sw::hex {

/// Counts the tiles that a game can still get, against those that its goal still needs.
class TileBound {
public:
    explicit TileBound(const Layout& layout);

    /// A lower bound on the moves to a win; nothing when too few tiles are left for one.
    std::optional<int> movesNeeded(const Board& board) const;

private:
    /// Tiles of one color, or with kNoColor of any.
    struct Need {
        ColorId color = kNoColor;
        int tiles = 0;
        /// Entry N counts such tiles in the first N queued stacks.
        std::vector<int> queuedBefore;
        /// The most that one dealt stack can bring; 0 if none brings any.
        int mostSpawned = 0;
    };

    void addNeed(const Layout& layout, ColorId color, int tiles);
    static std::optional<int> movesFor(const Need& need, const Board& board);

    std::vector<Need> needs_;
};

/// Why the goal cannot be reached even if every tile were cleared.
std::optional<std::string> whyCountsFail(const Level& level);

/// The most tiles of the color (kNoColor: of any) that a game can ever see; nothing if there is no end.
std::optional<int> tilesEverDealt(const Level& level, ColorId color);

}  // namespace sw::hex

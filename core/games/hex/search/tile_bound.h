#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/hex/rules/board.h"

namespace sw::hex {

/// Under these, a tile reaches the board only from the tray, and counts once, when it leaves.
inline constexpr std::array<std::string_view, 19> kCountable{
    "flow", "pull",   "gather",    "ranked",       "settled",    "eachMerge", "whenEmpty",
    "each", "topRun", "pureStack", "breadthFirst", "depthFirst", "wood",      "ice",
    "lock", "ad",     "needs",     "grass",        "blast"};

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

/// What they fail on.
Parts misfitsOf(const Level& level);

}  // namespace sw::hex

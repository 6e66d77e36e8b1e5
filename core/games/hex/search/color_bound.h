#pragma once

#include "games/hex/rules/board.h"

namespace sw::hex {

/// Counts each color on its own, in a level with a fixed queue: one with too few tiles for a clear gives
/// none, and hides what lies under its last run. docs/solver.md has the argument.
class ColorBound {
public:
    explicit ColorBound(const Layout& layout);

    /// Whether a win within so many more moves is not ruled out.
    bool allows(const Board& board, int moves) const;

private:
    /// Given all the stacks that could be on the board by then.
    bool allowsWith(const Field& field) const;
    bool allowsWithSomeOf(const Field& field, std::span<const Runs> tray, int count) const;

    bool applies_;
    mutable std::vector<Runs> stacks_;
};

}  // namespace sw::hex

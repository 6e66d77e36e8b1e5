#pragma once

#include <optional>

#include "search/budget.h"

namespace sw {

/// Says whether any win is left, for many positions of one game. What it proves of one serves the next.
template <class Board>
class WinFinder {
public:
    WinFinder() = default;
    WinFinder(const WinFinder&) = delete;
    WinFinder& operator=(const WinFinder&) = delete;
    virtual ~WinFinder() = default;

    /// The board must come from its start by moves. Nothing if the budget is spent first.
    virtual std::optional<bool> hasWin(const Board& board, const Budget& budget) = 0;
};

}  // namespace sw

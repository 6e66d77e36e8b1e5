#pragma once

namespace sw {

/// Changes to a board that are no moves. Solvers, replays and stored solutions never use them.
enum class Booster {
    Container,  ///< sort: one more empty container, as large as the largest
    Hammer,     ///< hex: an open cell's stack goes, and counts for nothing
    Refresh,    ///< hex: the tray's stacks go, and the next are dealt
    Cell,       ///< hex: an ad cell opens
};

}  // namespace sw

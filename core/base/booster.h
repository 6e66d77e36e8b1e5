#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sw {

/// Changes to a board that are no moves. Solvers, replays and stored solutions never use them.
enum class Booster {
    Container,  ///< sort: one more empty container, as large as the largest
    Hammer,     ///< hex: an open cell's stack goes, and counts for nothing
    Refresh,    ///< hex: the tray's stacks go, and the next are dealt
    Cell,       ///< hex: an ad cell opens
    Shuffle,    ///< sort: the items of an open, mixed container get another order
    Unblock,    ///< sort: all locks of a container open, or a bomb is defused
    Swap,       ///< hex: two open cells exchange their stacks
};

inline constexpr std::array<std::string_view, 7> kBoosterNames{"container", "hammer",  "refresh", "cell",
                                                               "shuffle",   "unblock", "swap"};

/// One use of a booster.
struct Boost {
    Booster booster = Booster::Container;
    /// A place; 0 for a booster that needs none.
    int target = 0;
    /// The second cell of a swap, or the item whose bomb is to be defused. Without one, `unblock` takes a
    /// bomb that has gone off, else the locks, else the bomb that is due first.
    std::optional<int> other;
    std::uint64_t seed = 0;

    friend bool operator==(const Boost&, const Boost&) = default;
};

}  // namespace sw

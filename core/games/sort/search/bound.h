#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "games/sort/search/catalog.h"

namespace sw::sort {

/// A lower bound on the moves to a win: everything must move, except bottom runs that may stay.
/// docs/solver.md has the argument.
class Bound {
public:
    explicit Bound(const Catalog& catalog);

    template <class Packed>
    int operator()(const Packed& position) const {
        int moves = 0;
        std::array<std::uint8_t, kMaxColors> best{};
        for (int lane = 0; lane < laneCount_; ++lane) {
            const Share share = shares_[position.lanes[lane]];
            const std::uint8_t before = best[share.bottom];
            best[share.bottom] = std::max(before, share.savedAsHome);
            moves += share.moves - (best[share.bottom] - before);
        }
        for (const Homes homes : sharedColors_) moves -= savedBy(position, homes);
        return moves;
    }

    /// True only if the pours, all from one container, leave the bound as it is: single items go from
    /// above another color to above another color.
    bool isUnchangedBy(std::span<const Pour> pours) const {
        return shares_[pours[0].from].isAboveAnother &&
               std::ranges::all_of(pours, [&](const Pour& pour) { return shares_[pour.to].isAboveAnother; });
    }

private:
    /// What one content adds to the bound.
    struct alignas(8) Share {
        std::uint8_t moves = 0;
        std::uint8_t bottom = 0;
        /// Moves saved if this is the one container that its bottom color ends in.
        std::uint8_t savedAsHome = 0;
        /// The same where the color ends in several.
        std::uint8_t savedAsOneOfMany = 0;
        /// With single moves: whether the top color is not that of the bottom.
        bool isAboveAnother = false;
    };

    /// A color that can fill more than one container.
    struct Homes {
        int color = 0;
        int count = 0;
    };

    template <class Packed>
    int savedBy(const Packed& position, Homes homes) const {
        int sum = 0;
        int most = 0;
        for (int lane = 0; lane < laneCount_; ++lane) {
            const Share share = shares_[position.lanes[lane]];
            const int saved = share.bottom == homes.color ? share.savedAsOneOfMany : 0;
            sum += saved;
            most = std::max(most, saved);
        }
        return std::min(sum, most * homes.count);
    }

    std::vector<Share> shares_;
    std::vector<Homes> sharedColors_;
    int laneCount_;
};

}  // namespace sw::sort

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace sw::sort {

/// Positions counted by how many moves lead to them and how many more lead to a win.
struct PositionCounts {
    struct Depth {
        /// Indexed by the distance to the nearest win.
        std::vector<std::uint32_t> byDistance;
        std::uint32_t dead = 0;
    };

    std::vector<Depth> depths;
    std::uint64_t positions = 0;
    std::uint64_t winnable = 0;

    void add(int depth, std::optional<int> distance) {
        if (depth >= std::ssize(depths)) depths.resize(depth + 1);
        Depth& row = depths[depth];
        ++positions;
        if (!distance) {
            ++row.dead;
            return;
        }
        if (*distance >= std::ssize(row.byDistance)) row.byDistance.resize(*distance + 1);
        ++row.byDistance[*distance];
        ++winnable;
    }

    double deadShare() const {
        return positions == 0 ? 0
                              : static_cast<double>(positions - winnable) / static_cast<double>(positions);
    }
};

}  // namespace sw::sort

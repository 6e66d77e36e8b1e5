#pragma once

#include "level/level.h"

namespace sw {

/// A level's stacks of pieces, kept so as to find others that nearly repeat them.
class Likeness {
public:
    Likeness() = default;
    explicit Likeness(const Level& level);

    /// Whether, in some order and coloring, at most two places hold something else.
    bool isNear(const Likeness& other) const;
    /// Levels that are near each other have one in common, as a rule.
    const std::vector<std::uint64_t>& prints() const { return prints_; }

private:
    std::vector<Stack> stacks_;
    std::vector<std::uint64_t> prints_;
};

/// For each level, an earlier one that it is near. Those of one family, by its number, do not count.
std::vector<std::optional<int>> nearDuplicatesAmong(const std::vector<const Likeness*>& levels,
                                                    const std::vector<int>& families);

}  // namespace sw

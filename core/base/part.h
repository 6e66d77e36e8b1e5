#pragma once

#include <variant>
#include <vector>

#include "base/coord.h"

namespace sw {

namespace sort {
/// A place in a container, counted from the bottom.
struct Spot {
    int container = 0;
    int place = 0;

    friend auto operator<=>(Spot, Spot) = default;
};

/// A container with all that is in it.
struct ContainerAt {
    int index = 0;
    friend auto operator<=>(ContainerAt, ContainerAt) = default;
};
}  // namespace sort

namespace hex {
struct Queued {
    int index = 0;
    friend auto operator<=>(Queued, Queued) = default;
};

struct TierAt {
    int index = 0;
    friend auto operator<=>(TierAt, TierAt) = default;
};

struct TheGoal {
    friend auto operator<=>(TheGoal, TheGoal) = default;
};
}  // namespace hex

/// Something in a level that can be pointed at. The index after a list's last stands for a new entry.
using Part = std::variant<sort::Spot, sort::ContainerAt, hex::Coord, hex::Queued, hex::TierAt, hex::TheGoal>;
using Parts = std::vector<Part>;

enum class Direction { Left, Right, Up, Down };

/// Containers or queued stacks that follow each other.
template <class Kind>
Parts runOf(int first, std::size_t count) {
    Parts parts;
    while (parts.size() < count) parts.emplace_back(Kind{first++});
    return parts;
}

template <class Kind>
std::vector<Kind> partsOfKind(const Parts& parts) {
    std::vector<Kind> chosen;
    for (const Part& part : parts) {
        if (const auto* kind = std::get_if<Kind>(&part)) chosen.push_back(*kind);
    }
    return chosen;
}

template <class List>
bool isIndexOf(int index, const List& list) {
    return index >= 0 && index < std::ssize(list);
}

}  // namespace sw

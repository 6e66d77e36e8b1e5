#include <algorithm>

#include "games/hex/search/bots.h"

namespace sw::hex {

namespace {

/// The stacks' mean age in a part of the board, over that in the rest. 0 if either is too small to be a part.
double excessIn(const std::vector<std::int64_t>& ages, const std::function<bool(std::size_t)>& isIn) {
    std::array<double, 2> sums{};
    std::array<double, 2> cells{};
    for (std::size_t cell = 0; cell < ages.size(); ++cell) {
        // It never opened.
        if (ages[cell] == 0) continue;
        sums.at(isIn(cell)) += static_cast<double>(ages[cell]);
        ++cells.at(isIn(cell));
    }
    return std::ranges::min(cells) < 2 ? 0 : sums[1] / cells[1] / (sums[0] / cells[0]);
}

}  // namespace

std::string whereItClogs(const Level& level, const Tally& tally) {
    constexpr double kClearExcess = 1.25;
    if (tally.clogged < Tally::kFewestForAMap) return {};
    const Layout layout(level);
    std::vector<Point> points;
    points.reserve(layout.coords.size());
    Point middle;
    for (const Coord cell : layout.coords) {
        const Point point = points.emplace_back(shownAt(centerOf(cell), layout.tops));
        middle = {middle.x + point.x / layout.cellCount(), middle.y + point.y / layout.cellCount()};
    }
    const auto isOnTheEdge = [&](std::size_t cell) {
        return std::ranges::count(layout.neighbors[cell], layout.cellCount()) > 0;
    };
    const std::array<std::pair<const char*, std::function<bool(std::size_t)>>, 6> parts{{
        {"along the edge", isOnTheEdge},
        {"in the middle", [&](std::size_t cell) { return !isOnTheEdge(cell); }},
        {"at the top", [&](std::size_t cell) { return points[cell].y < middle.y - 0.5; }},
        {"at the bottom", [&](std::size_t cell) { return points[cell].y > middle.y + 0.5; }},
        {"on the left", [&](std::size_t cell) { return points[cell].x < middle.x - 0.5; }},
        {"on the right", [&](std::size_t cell) { return points[cell].x > middle.x + 0.5; }},
    }};
    const auto excessOf = [&](const auto& part) { return excessIn(tally.clogs.counts(), part.second); };
    const auto& worst = *std::ranges::max_element(parts, {}, excessOf);
    return excessOf(worst) < kClearExcess ? "; no side of it clogs first"
                                          : std::string("; it clogs first ") + worst.first;
}

}  // namespace sw::hex

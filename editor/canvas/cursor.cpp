#include "canvas/cursor.h"

#include <algorithm>
#include <cmath>

namespace sw {

std::optional<Part> partToward(const std::vector<PartBox>& stops, const Part& from, Direction direction) {
    const auto start = std::ranges::find(stops, from, &PartBox::part);
    if (start == stops.end()) return stops.empty() ? std::nullopt : std::optional(stops.front().part);
    const QPointF ahead =
        std::array{QPointF(-1, 0), QPointF(1, 0), QPointF(0, -1), QPointF(0, 1)}[static_cast<int>(direction)];
    std::optional<Part> best;
    double leastCost = HUGE_VAL;
    for (const PartBox& stop : stops) {
        const QPointF way = stop.box.center() - start->box.center();
        const double along = QPointF::dotProduct(way, ahead);
        const double aside = std::abs(way.x() * ahead.y() - way.y() * ahead.x());
        // Steep enough that the next cell of a row wins over the nearer one above it.
        const double cost = along + 2.5 * aside;
        if (along < 2 || cost >= leastCost - 0.01) continue;
        leastCost = cost;
        best = stop.part;
    }
    return best;
}

Parts partsWithin(const std::vector<PartBox>& stops, const QRectF& band) {
    Parts parts;
    for (const PartBox& stop : stops) {
        if (band.contains(stop.box.center())) parts.push_back(stop.part);
    }
    const std::vector<sort::ContainerAt> whole = partsOfKind<sort::ContainerAt>(parts);
    return whole.empty() ? parts : Parts(whole.begin(), whole.end());
}

}  // namespace sw

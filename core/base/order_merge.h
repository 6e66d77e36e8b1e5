#pragma once

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace sw {

/// Distinct names in an order.
using Order = std::vector<std::string>;

struct MergedOrder {
    /// Without what either side deleted, and with what either added.
    Order order;
    /// The sides' moves contradict each other. `order` then has ours.
    bool isConflict = false;
};

inline std::unordered_map<std::string, std::size_t> placesIn(const Order& order) {
    std::unordered_map<std::string, std::size_t> places;
    for (const std::string& name : order) places.emplace(name, places.size());
    return places;
}

/// Those of `order` that `other` has too.
inline Order sharedWith(Order order, const Order& other) {
    const auto places = placesIn(other);
    std::erase_if(order, [&](const std::string& name) { return !places.contains(name); });
    return order;
}

/// The fewest names whose moving explains how `now` differs from `before`: all but a longest rising run.
inline std::unordered_set<std::string> movedBetween(const Order& before, const Order& now) {
    const auto places = placesIn(before);
    const Order shared = sharedWith(now, before);
    std::vector<int> ends;
    std::vector<int> previous;
    for (const std::string& name : shared) {
        const auto end = std::partition_point(
            ends.begin(), ends.end(), [&](int each) { return places.at(shared[each]) < places.at(name); });
        const auto index = static_cast<int>(previous.size());
        previous.push_back(end == ends.begin() ? -1 : *std::prev(end));
        (end == ends.end() ? ends.emplace_back() : *end) = index;
    }
    std::unordered_set<std::string> moved(shared.begin(), shared.end());
    for (int index = ends.empty() ? -1 : ends.back(); index >= 0; index = previous[index])
        moved.erase(shared[index]);
    return moved;
}

namespace order_merge {

/// What one side added or moved, by the name that it follows among those that stay put; "" for the start.
inline std::unordered_map<std::string, Order> runsOf(const Order& side, const Order& fixed, const Order& base,
                                                     const std::unordered_set<std::string>& moved) {
    const auto anchors = placesIn(fixed);
    const auto old = placesIn(base);
    std::unordered_map<std::string, Order> runs;
    std::string anchor;
    for (const std::string& name : side) {
        if (anchors.contains(name)) anchor = name;
        if (moved.contains(name) || !old.contains(name)) runs[anchor].push_back(name);
    }
    return runs;
}

/// The first run, with each of the second's own names before the next that both have.
inline Order joined(const Order& first, const Order& second) {
    const auto inFirst = placesIn(first);
    const auto inSecond = placesIn(second);
    Order run;
    std::size_t next = 0;
    const auto catchUp = [&](std::size_t end) {
        for (; next < end; ++next) {
            if (!inFirst.contains(second[next])) run.push_back(second[next]);
        }
    };
    for (const std::string& name : first) {
        if (inSecond.contains(name)) catchUp(inSecond.at(name));
        run.push_back(name);
    }
    catchUp(second.size());
    return run;
}

/// Whether `merged` undoes something that the side did to the names that both sides have.
inline bool undoes(const Order& merged, const Order& base, const Order& side, const Order& other) {
    const auto old = placesIn(base);
    const auto now = placesIn(merged);
    const Order shared = sharedWith(side, other);
    return std::adjacent_find(shared.begin(), shared.end(), [&](const std::string& a, const std::string& b) {
               const bool wasSo = old.contains(a) && old.contains(b) && old.at(a) < old.at(b);
               return !wasSo && now.at(a) > now.at(b);
           }) != shared.end();
}

}  // namespace order_merge

/// Both sides' changes to `base`. No name may be empty.
inline MergedOrder mergeOrders(const Order& base, const Order& ours, const Order& theirs) {
    using namespace order_merge;
    Order fixed = sharedWith(sharedWith(base, ours), theirs);
    const auto ourMoves = movedBetween(fixed, ours);
    const auto theirMoves = movedBetween(fixed, theirs);
    std::erase_if(
        fixed, [&](const std::string& name) { return ourMoves.contains(name) || theirMoves.contains(name); });
    auto ourRuns = runsOf(ours, fixed, base, ourMoves);
    auto theirRuns = runsOf(theirs, fixed, base, theirMoves);
    const auto old = placesIn(base);
    const auto inOurs = placesIn(ours);

    MergedOrder merged;
    fixed.insert(fixed.begin(), "");
    for (const std::string& anchor : fixed) {
        const Order& mine = ourRuns[anchor];
        const auto here = placesIn(mine);
        Order other = theirRuns[anchor];
        std::erase_if(other, [&](const std::string& name) {
            return !here.contains(name) && inOurs.contains(name) &&
                   (ourMoves.contains(name) || !old.contains(name));
        });
        if (!anchor.empty()) merged.order.push_back(anchor);
        // Ours stay next to our other names.
        const bool oursLead = !anchor.empty() || !sharedWith(other, mine).empty();
        std::ranges::copy(oursLead ? joined(mine, other) : joined(other, mine),
                          std::back_inserter(merged.order));
    }
    merged.isConflict = undoes(merged.order, base, ours, theirs) || undoes(merged.order, base, theirs, ours);
    return merged;
}

}  // namespace sw

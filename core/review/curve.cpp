#include "review/curve.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/outline.h"

namespace sw {

namespace {

double drawnAt(const std::map<int, int>& points, int number) {
    const auto after = points.lower_bound(number);
    if (after == points.end()) return points.rbegin()->second;
    if (after == points.begin()) return after->second;
    const auto before = std::prev(after);
    return std::lerp(before->second, after->second,
                     1.0 * (number - before->first) / (after->first - before->first));
}

double rampAt(const TargetCurve& curve, int level, int span) {
    return std::lerp(curve.from, curve.to, std::min(1.0, 1.0 * level / std::max(1, span - 1)));
}

/// The peaks rise evenly, and stay at `to` from the last whole tooth of the span on.
double sawtoothAt(const TargetCurve& curve, int level, int span) {
    const int teeth = span / curve.period;
    const int tooth = level / curve.period;
    if (teeth == 0 && tooth == 0) return rampAt(curve, level, span);
    const auto peakOf = [&](int index) {
        const double share = index < teeth ? (index + 1.0) / teeth : 1;
        return std::min<double>(std::lerp(curve.from + curve.drop, curve.to, share),
                                std::max(curve.from, curve.to));
    };
    return std::lerp(tooth == 0 ? curve.from : std::max(0.0, peakOf(tooth - 1) - curve.drop), peakOf(tooth),
                     1.0 * (level % curve.period) / (curve.period - 1));
}

}  // namespace

std::vector<double> targetsOf(const TargetCurve& curve, int levels) {
    const int span = curve.levels > 0 ? curve.levels : levels;
    std::vector<double> targets;
    for (int level = 0; level < levels; ++level) {
        const double target = curve.shape == TargetCurve::Shape::Drawn      ? drawnAt(curve.points, level + 1)
                              : curve.shape == TargetCurve::Shape::Sawtooth ? sawtoothAt(curve, level, span)
                                                                            : rampAt(curve, level, span);
        targets.push_back(std::clamp(target, 0.0, 100.0));
    }
    return targets;
}

std::vector<double> targetsOf(const Chapter& chapter, int levels) {
    constexpr double kTeaching = 10;
    constexpr double kHarder = 15;
    constexpr double kHardest = 85;
    constexpr double kSuperHardest = 95;
    std::vector<double> targets = chapter.curve ? targetsOf(*chapter.curve, levels) : std::vector<double>();
    for (int place = 0; double& target : targets) {
        const Tag tag = tagAt(chapter.recipe, place++);
        if (tag == Tag::Teaching) target = std::min(target, kTeaching);
        if (tag >= Tag::Hard)
            target = std::max(target, tag == Tag::Hard ? std::min(kHardest, target + kHarder)
                                                       : std::min(kSuperHardest, target + 2 * kHarder));
    }
    return targets;
}

TargetCurve withStroke(TargetCurve curve, int levels, std::pair<int, int> from, std::pair<int, int> to) {
    const std::vector<double> before = targetsOf(curve, levels);
    const auto keep = [&](int level) {
        if (level >= 0 && level < levels)
            curve.points[level + 1] = static_cast<int>(std::lround(before[level]));
    };
    if (curve.shape != TargetCurve::Shape::Drawn) {
        curve.points.clear();
        for (int level = 0; level < levels; ++level) {
            const int phase = level % curve.period;
            const bool isCorner =
                curve.shape == TargetCurve::Shape::Sawtooth && (phase == 0 || phase == curve.period - 1);
            if (isCorner || level == 0 || level == levels - 1 || level == curve.levels - 1) keep(level);
        }
        curve.shape = TargetCurve::Shape::Drawn;
        curve.levels = 0;
    }
    const int first = std::min(from.first, to.first);
    const int last = std::max(from.first, to.first);
    keep(first - 1);
    keep(last + 1);
    curve.points.erase(curve.points.lower_bound(first + 1), curve.points.upper_bound(last + 1));
    for (const auto& [level, lost] : {from, to}) curve.points[level + 1] = lost;
    return curve;
}

std::optional<double> meanMiss(const Difficulties& difficulties, const std::vector<double>& targets) {
    double sum = 0;
    int count = 0;
    for (std::size_t level = 0; level < std::min(difficulties.size(), targets.size()); ++level) {
        sum += difficulties[level] ? std::abs(*difficulties[level] - targets[level]) : 0;
        count += difficulties[level].has_value();
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::vector<int> orderToFit(const Difficulties& difficulties, const std::vector<bool>& pinned,
                            const std::vector<double>& targets) {
    std::vector<int> order(difficulties.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> levels = order;
    std::erase_if(levels, [&](int level) { return pinned[level] || !difficulties[level]; });
    // On a line, pairing both sides in rising order gives the least total distance.
    std::vector<int> places = levels;
    std::ranges::stable_sort(levels, {}, [&](int level) { return *difficulties[level]; });
    std::ranges::stable_sort(places, {}, [&](int place) { return targets[place]; });
    for (std::size_t rank = 0; rank < levels.size(); ++rank) order[places[rank]] = levels[rank];
    return order;
}

std::vector<int> gapsToFill(const Difficulties& difficulties, const std::vector<bool>& pinned,
                            const std::vector<double>& targets) {
    const auto first = static_cast<int>(pinned.rend() - std::find(pinned.rbegin(), pinned.rend(), true));
    const auto levels = static_cast<int>(difficulties.size());
    const int gaps = static_cast<int>(targets.size()) - levels;
    // cost[g] is the least for the levels so far with at most g gaps before the latest.
    std::vector<double> cost(gaps + 1);
    std::vector<std::vector<bool>> usesAll(levels, std::vector<bool>(gaps + 1));
    for (int level = first; level < levels; ++level) {
        for (int before = 0; before <= gaps; ++before) {
            const double miss = difficulties[level] ? *difficulties[level] - targets[level + before] : 0;
            const double here = cost[before] + miss * miss;
            usesAll[level][before] = before == 0 || here < cost[before - 1];
            cost[before] = usesAll[level][before] ? here : cost[before - 1];
        }
    }
    std::vector<int> places;
    for (int level = levels - 1, left = gaps; left > 0;) {
        if (level >= first && usesAll[level][left]) {
            --level;
        } else {
            places.push_back(level + left--);
        }
    }
    std::ranges::reverse(places);
    return places;
}

}  // namespace sw

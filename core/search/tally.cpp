#include "search/tally.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sw {

void Histogram::merge(const Histogram& other) {
    for (int value = 0; value < std::ssize(other.counts_); ++value) add(value, other.counts_[value]);
}

std::int64_t Histogram::countUpTo(int value) const {
    const auto end = counts_.begin() + std::clamp<std::int64_t>(value + 1LL, 0, std::ssize(counts_));
    return std::accumulate(counts_.begin(), end, std::int64_t{0});
}

std::optional<int> Histogram::percentile(int percent) const {
    std::int64_t soFar = 0;
    for (int value = 0; value < std::ssize(counts_); ++value) {
        soFar += counts_[value];
        if (soFar > 0 && soFar * 100 >= total_ * percent) return value;
    }
    return std::nullopt;
}

std::optional<double> Histogram::mean() const {
    if (total_ == 0) return std::nullopt;
    std::int64_t sum = 0;
    for (int value = 0; value < std::ssize(counts_); ++value) sum += value * counts_[value];
    return static_cast<double>(sum) / static_cast<double>(total_);
}

void Tally::merge(const Tally& other) {
    runs += other.runs;
    capped += other.capped;
    moves += other.moves;
    unfairDeals += other.unfairDeals;
    clogged += other.clogged;
    activity.add(other.activity);
    activityInWins.add(other.activityInWins);
    for (const auto histogram : {&Tally::winningMoves, &Tally::progressAtLoss, &Tally::winningSeconds,
                                 &Tally::cascadeLengths, &Tally::peakTiles, &Tally::clears, &Tally::clogs}) {
        (this->*histogram).merge(other.*histogram);
    }
}

double Tally::winRate() const {
    return runs == 0 ? 0 : static_cast<double>(wins()) / static_cast<double>(runs);
}

Interval wilsonInterval(double rate, double runs) {
    if (runs == 0) return {};
    constexpr double kZ = 1.959963984540054;
    const double middle = rate + kZ * kZ / (2 * runs);
    const double reach = kZ * std::sqrt(rate * (1 - rate) / runs + kZ * kZ / (4 * runs * runs));
    const double scale = 1 + kZ * kZ / runs;
    return {rate == 0 ? 0 : (middle - reach) / scale, rate == 1 ? 1 : (middle + reach) / scale};
}

std::optional<double> Tally::attemptsPerWin() const {
    return wins() == 0 ? std::nullopt : std::optional(1 / winRate());
}

}  // namespace sw

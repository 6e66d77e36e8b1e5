#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/pace.h"

namespace sw {

/// How often each small whole number came up.
class Histogram {
public:
    void add(int value, std::int64_t times = 1) {
        if (value >= std::ssize(counts_)) counts_.resize(value + 1);
        counts_[value] += times;
        total_ += times;
    }
    void merge(const Histogram& other);
    /// Makes room, so that adding values up to this allocates nothing.
    void reserve(int greatest) { counts_.reserve(greatest + 1); }

    /// Indexed by value, up to the greatest that came up.
    const std::vector<std::int64_t>& counts() const { return counts_; }
    std::int64_t total() const { return total_; }
    std::int64_t countUpTo(int value) const;
    /// The least value with at least this share of all at or below it.
    std::optional<int> percentile(int percent) const;
    std::optional<double> mean() const;

    friend bool operator==(const Histogram&, const Histogram&) = default;

private:
    std::vector<std::int64_t> counts_;
    std::int64_t total_ = 0;
};

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval.
Interval wilsonInterval(double rate, double runs);

/// What a number of games came to. Whole numbers only, so the order of merging never shows.
struct Tally {
    /// With fewer clogged games, a map of them shows mostly chance.
    static constexpr int kFewestForAMap = 30;

    std::int64_t runs = 0;
    /// Runs that were cut off at the most moves allowed; they count as lost.
    std::int64_t capped = 0;
    std::int64_t moves = 0;
    Histogram winningMoves;
    /// In percent of the goal, where the game or one of its limits ended it.
    Histogram progressAtLoss;
    /// Rounded up. Games that went on past their timer and won are among these, and only here.
    Histogram winningSeconds;
    Activity activityInWins;
    /// Of all attempts, each up to its end.
    Activity activity;

    /// The rest is for hex games.
    Histogram cascadeLengths;
    Histogram peakTiles;
    std::int64_t unfairDeals = 0;
    /// By cell index.
    Histogram clears;
    /// By cell index: for how many moves its stack had stood when a game ended on a full board.
    Histogram clogs;
    std::int64_t clogged = 0;

    void merge(const Tally& other);

    std::int64_t wins() const { return winningMoves.total(); }
    double winRate() const;
    Interval winInterval() const { return wilsonInterval(winRate(), static_cast<double>(runs)); }
    std::optional<double> attemptsPerWin() const;

    friend bool operator==(const Tally&, const Tally&) = default;
};

}  // namespace sw

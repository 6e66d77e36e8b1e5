#include "review/calibration.h"

#include <algorithm>
#include <numeric>

#include "base/calibration.h"
#include "review/funnel.h"
#include "review/least_squares.h"

namespace sw {
namespace {

constexpr std::size_t kFolds = 5;
/// What no number of attempts removes from a level's miss, in log odds: the model is not a person.
constexpr double kModelMiss = 0.4;
/// More players than this would only let the funnel's own faults outweigh what is believed.
constexpr double kMostPlayersCounted = 2000;
constexpr double kNinetyPercent = 1.645;

/// Its square grows only in proportion once it is large, so that one odd level does not bend the fit.
double tempered(double miss) {
    return std::copysign(2 * std::sqrt(std::sqrt(1 + miss * miss / 2) - 1), miss);
}

/// A count's miss, such that least squares is the most likely fit.
double countMiss(double seen, double expected) {
    const double deviance = (seen > 0 ? seen * std::log(seen / expected) : 0) - (seen - expected);
    return std::copysign(std::sqrt(2 * std::max(0.0, deviance)), seen - expected);
}

double seenLogOddsOf(const PlayerRecord& record) {
    return logOddsOf(softened(record.winRate(), record.attempts));
}

double varianceOf(double logOdds, double runs) {
    return 1 / (runs * shareOf(logOdds) * shareOf(-logOdds));
}

std::optional<int> startersIn(const PlayerRecord& cohort) {
    return cohort.reached ? cohort.reached : cohort.players;
}

class Calibrator {
public:
    explicit Calibrator(std::span<const Evidence> levels) : levels_(levels) {
        for (int level = 0; level < std::ssize(levels); ++level) {
            if (levels[level].counts()) known_.push_back(level);
            if (levels[level].showsLeaving()) followed_.push_back(level);
        }
    }

    std::optional<Calibration> run() {
        if (std::ssize(known_) < kLeastLevelsToFit) return std::nullopt;
        // Each fit needs the other, where the figures have gaps.
        for (int round = 0; round < 2; ++round) {
            if (!followed_.empty()) fitLeaving();
            walk(calibration_);
            calibration_ = withMapFor(known_);
        }
        walk(calibration_);
        measureError();
        return calibration_;
    }

private:
    double predictionOf(const Calibration& calibration, int level) const {
        const double gain = level < std::ssize(calibration.gains) ? calibration.gains[level] : 0;
        const PlayTraits traits(*levels_[level].model, calibration.skills);
        return calibration.shift + calibration.slope * traits.logOdds +
               calibration.perLength * traits.length + gain;
    }

    /// Sends the players down the main line, and notes their gains.
    std::vector<Retention> walk(Calibration& calibration, std::size_t most = kMaxPackLevels) const {
        Funnel funnel(calibration);
        std::vector<Retention> retentions;
        calibration.gains.clear();
        for (int level = 0; retentions.size() < std::min(most, levels_.size()) && levels_[level].isOnMainLine;
             ++level) {
            const Evidence& each = levels_[level];
            calibration.gains.push_back(std::round(1000 * funnel.gain()) / 1000);
            retentions.push_back(funnel.pass({each.showsLeaving() ? each.cohort->winRate()
                                              : each.counts()     ? each.players->winRate()
                                              : each.model        ? shareOf(predictionOf(calibration, level))
                                                                  : 1}));
        }
        return retentions;
    }

    /// From how many went on from each level to the next, and how their first attempts went.
    Numbers leavingMissesOf(Calibration calibration) const {
        const std::vector<Retention> retentions = walk(calibration, followed_.back() + 1);
        const PlayerRecord& first = *levels_[followed_.front()].cohort;
        const double scale =
            std::min(1.0, kMostPlayersCounted / std::max(1, startersIn(first).value_or(first.wins)));
        Numbers misses;
        for (const int level : followed_) {
            if (level >= std::ssize(retentions)) break;
            const PlayerRecord& here = *levels_[level].cohort;
            if (here.firstWins) {
                const double seen = logOddsOf(softened(1.0 * *here.firstWins / *here.players, *here.players));
                const double expected = logOddsOf(retentions[level].firstWinRate);
                misses.push_back(
                    tempered((seen - expected) / std::sqrt(0.01 + varianceOf(seen, *here.players))));
            }
            if (level + 1 == std::ssize(retentions) || !levels_[level + 1].showsLeaving()) continue;
            // Without a count of players, each win stands for one who passed.
            const PlayerRecord& next = *levels_[level + 1].cohort;
            const bool hasPlayers = startersIn(here) && startersIn(next);
            const auto share = hasPlayers ? &Retention::reach : &Retention::passed;
            const double before = scale * (hasPlayers ? *startersIn(here) : here.wins);
            const double after = scale * (hasPlayers ? *startersIn(next) : next.wins);
            const double leaves =
                1 - retentions[level + 1].*share / std::max(1e-300, retentions[level].*share);
            misses.push_back(countMiss(std::max(0.0, before - after), std::max(1e-9, before * leaves)));
        }
        return misses;
    }

    void fitLeaving() {
        const Calibration usual;
        const auto calibrationOf = [&](const Numbers& numbers) {
            Calibration calibration = calibration_;
            calibration.quitsPerLoss = shareOf(numbers[0]);
            calibration.quitsPerWin = shareOf(numbers[1]);
            calibration.persistenceSpread = 3 * shareOf(numbers[2]);
            calibration.abilitySpread = 3 * shareOf(numbers[3]);
            return calibration;
        };
        calibration_ = calibrationOf(
            fitLeastSquares({{logOddsOf(usual.quitsPerLoss), 1.5},
                             {logOddsOf(usual.quitsPerWin), 1.5},
                             {logOddsOf(usual.persistenceSpread / 3), 0.7},
                             {logOddsOf(usual.abilitySpread / 3), 0.7}},
                            [&](const Numbers& numbers) { return leavingMissesOf(calibrationOf(numbers)); }));
    }

    Calibration withMapFor(const std::vector<int>& levels) const {
        Calibration calibration = calibration_;
        const auto take = [&](const Numbers& numbers) {
            calibration.shift = numbers[0];
            calibration.slope = std::exp(numbers[1]);
            calibration.perLength = numbers[2];
            calibration.skills.middle = shareOf(numbers[3]);
        };
        Numbers spreads;
        for (const int level : levels) {
            const Evidence& each = levels_[level];
            spreads.push_back(std::sqrt(kModelMiss * kModelMiss +
                                        varianceOf(seenLogOddsOf(*each.players), each.players->attempts) +
                                        varianceOf(PlayTraits(*each.model, {}).logOdds, kModelRuns)));
        }
        take(fitLeastSquares({{0, 2}, {0, 0.5}, {0, 0.5}, {0, 1}}, [&](const Numbers& numbers) {
            take(numbers);
            Numbers misses;
            for (const int level : levels)
                misses.push_back(
                    tempered((seenLogOddsOf(*levels_[level].players) - predictionOf(calibration, level)) /
                             spreads[misses.size()]));
            return misses;
        }));
        return calibration;
    }

    /// Leaves out whole stretches, since a forecast is for levels that lie apart from the known ones.
    void measureError() {
        const auto count = static_cast<double>(known_.size());
        Numbers misses;
        Numbers telling;
        for (std::size_t fold = 0; fold < kFolds; ++fold) {
            std::vector<int> seen;
            std::vector<int> unseen;
            for (std::size_t index = 0; index < known_.size(); ++index)
                (index * kFolds / known_.size() == fold ? unseen : seen).push_back(known_[index]);
            const Calibration fitted = withMapFor(seen);
            double mean = 0;
            for (const int level : seen)
                mean += levels_[level].players->winRate() / static_cast<double>(seen.size());
            for (const int level : unseen) {
                const PlayerRecord& record = *levels_[level].players;
                const double predicted = predictionOf(fitted, level);
                calibration_.error += std::abs(shareOf(predicted) - record.winRate()) / count;
                calibration_.guessError += std::abs(mean - record.winRate()) / count;
                misses.push_back(std::abs(predicted - seenLogOddsOf(record)));
                // Where nearly all win or lose, a miss in log odds is mostly chance.
                if (std::abs(predicted) < 3) telling.push_back(misses.back());
            }
        }
        calibration_.scatter = scatterOf(std::ssize(telling) < kLeastLevelsToFit ? misses : telling);
        calibration_.levels = static_cast<int>(known_.size());
    }

    /// By rank, or by a bell curve if that gives more: few misses may all happen to be small.
    static double scatterOf(Numbers misses) {
        std::ranges::sort(misses);
        const auto count = static_cast<double>(misses.size());
        const auto rank = static_cast<std::size_t>(std::min(count, std::ceil(0.9 * (count + 1))));
        return std::max(
            misses[rank - 1],
            kNinetyPercent *
                std::sqrt(std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0) / count));
    }

    std::span<const Evidence> levels_;
    /// The levels that the map is fitted on, and those that the leaving is.
    std::vector<int> known_;
    std::vector<int> followed_;
    Calibration calibration_;
};

}  // namespace

std::optional<Calibration> calibrate(std::span<const Evidence> levels) {
    return Calibrator(levels).run();
}

}  // namespace sw

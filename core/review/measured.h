#pragma once

#include <span>
#include <unordered_map>

#include "base/figure_set.h"

namespace sw {

/// Finds a level that was played among those that the pack has now: by its file, or if that was renamed by
/// its id.
class PlayedLevelIndex {
public:
    explicit PlayedLevelIndex(std::span<const LevelVersion> levels);

    std::optional<int> indexOf(const LevelVersion& played) const;

private:
    std::span<const LevelVersion> levels_;
    std::unordered_map<std::string_view, int> byFile_;
    /// -1 for an id that several have.
    std::unordered_map<std::string_view, int> byId_;
};

/// A fingerprint that nobody knows may be any.
bool isSameVersion(const std::string& first, const std::string& second);

/// With its unfinished attempts taken out, if they are not to count.
PlayerRecord asCounted(PlayerRecord record, Counting counting);

/// What people did on one level, from the pack's imports and testers.
struct Measured {
    /// One arm of an A/B test.
    struct Arm {
        std::string name;
        /// As it is counted.
        PlayerRecord record;
        std::optional<double> reach;
    };
    /// What players did before the level was changed, and what was expected of the change.
    struct Change {
        double winRateBefore = 0;
        std::optional<double> lostBefore;
        std::optional<double> forecast;
    };

    /// The imports' figures, or the testers' where there are none.
    PlayerRecord record;
    /// Attempts, wins and moves of both together: of all attempts, and as the producer counts them.
    PlayerRecord all;
    PlayerRecord counted;
    /// Whether the gameplay has changed since they played it.
    bool isOutdated = false;
    /// Its newest set's place in the pack's imports. Nothing for testers' games alone.
    std::optional<int> set;

    /// The share of the starters who started it.
    std::optional<double> reach;
    /// The share of those who started it and never started the next, and how many that is out of.
    std::optional<double> lost;
    int lostOutOf = 0;
    /// Only where clearly more leave than its difficulty explains: the share that it does explain.
    std::optional<double> explainedLoss;

    std::vector<Arm> arms;
    /// Whether their win rates differ beyond chance.
    bool armsDiffer = false;
    std::optional<Change> change;
};

/// For each of the manifest's levels, which `now` gives as they are.
std::vector<std::optional<Measured>> measuredLevels(const PackManifest& manifest,
                                                    std::span<const LevelVersion> now);

}  // namespace sw

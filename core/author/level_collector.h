#pragma once

#include <unordered_set>

#include "author/recipe.h"

namespace sw {

/// Takes attempts in their order, keeps the new levels among them, and knows when to give up.
class LevelCollector {
public:
    LevelCollector(Recipe recipe, int wanted) : recipe_(std::move(recipe)), wanted_(wanted) {}

    /// Whether the attempt gave a level that is to be kept. `isKnown` says that it exists elsewhere already.
    bool take(const Attempt& attempt, bool isKnown = false);

    bool isComplete() const { return kept_ == wanted_; }
    bool isHopeless() const;
    /// What the attempts since the last level came to.
    std::string shortfall() const;

private:
    struct Misses {
        int attempts = 0;
        int duplicates = 0;
        int nearMisses = 0;
        std::optional<Range<int>> moves;
        std::optional<Range<double>> winRates;
    };

    Recipe recipe_;
    int wanted_;
    int kept_ = 0;
    Misses misses_;
    std::unordered_set<std::string> forms_;
};

}  // namespace sw

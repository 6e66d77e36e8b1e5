#pragma once

#include <memory>

#include "analysis/audience.h"
#include "base/limits.h"
#include "base/random.h"
#include "level/attempt.h"

namespace sw {

/// What one level of a chapter is to be. The chapter's plan writes it, and a game composes to it.
struct Brief {
    /// A game's number of styles is a multiple of this, and a place keeps to every third, so that neighbors
    /// never share one.
    static constexpr int kStyleStride = 3;

    /// In the chapter, from 0.
    int place = 0;
    double winRate = 0.5;
    int colors = 4;
    /// How far a game may stray from that, where nothing else gives the win rate.
    Range<int> colorRange{2, kMaxColors};
    int capacity = 4;
    /// From 0 at the chapter's start to 1 at its end.
    double growth = 0;
    Features mechanics;
    /// Whether it brings its mechanics in, and so has just a little of each.
    bool teaches = false;
    /// Picks the kind of shape, or where the empty containers stand.
    int style = 0;

    Audience audience;
    /// The names to draw from, the most usual first. It has `colorRange.most` at least.
    Palette palette;
    /// Whether it may have what not every game can store: short containers, and goals for a color.
    bool hasExtras = true;
    /// In a game with a dealer: whether each attempt gets a deal of its own.
    bool dealsAnew = true;
    /// A level to fill anew; null for a new layout.
    std::shared_ptr<const Level> layout;

    /// So many of the palette's first few, in any order, so that neighbors are colored differently.
    Palette drawColors(int count, Random& random) const;
    /// By how much that rate is too high, in log odds.
    double easeOf(const ModelRuns& runs) const;
    /// The mean share of the goal that lost games reach; all of it if none was lost.
    double lossProgressOf(const ModelRuns& runs) const {
        return runs.lossProgress(audience.calibration.skills).value_or(1);
    }
    double missOf(const ModelRuns& runs) const { return std::abs(audience.winRateOf(runs) - winRate); }
};

/// A level this close to its win rate needs no more work.
inline constexpr double kCloseToTheBrief = 0.025;

/// A level that holds a win, with the runs that predict its win rate.
struct Composed {
    Level level;
    ModelRuns runs;
};

struct UsualChapter {
    Range<int> colors;
    /// The plainest first.
    Features mechanics;
};

}  // namespace sw

#pragma once

#include <QMultiHash>

#include "pack/analysis/level_summary.h"
#include "players/analytics/figures.h"

namespace sw {

/// How an export's level numbers meet the pack's places.
enum class Numbering { Guess, FromZero, FromOne, InOrder };

/// The level that some figures are about.
struct Match {
    /// Its index.
    std::optional<int> level;
    /// Why it cannot be told, if that is so.
    QString trouble;
};

struct Matches {
    /// One for each entry of the figures.
    std::vector<Match> levels;
    /// A sentence, if the numbers could have been meant otherwise.
    QString doubt;
};

/// By id, else by name or asset name, else by place. Case, spacing and leading zeros do not count. Each of
/// the pack's levels must have been read.
Matches matchLevels(const FigureList& figures, const PackManifest& manifest, const LevelSummaries& summaries,
                    Numbering numbering);

}  // namespace sw

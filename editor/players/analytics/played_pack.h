#pragma once

#include "base/figure_set.h"
#include "exchange/sync/record.h"
#include "pack/analysis/level_summary.h"

namespace sw {

/// The pack that figures are imported into. Each of its levels must have been read.
struct ImportTarget {
    PackManifest manifest;
    LevelSummaries summaries;
    std::vector<LevelSource> sources;
    SummaryFinder finder;
    std::vector<SyncRecord> records;
};

/// A version of the pack that players may have had.
struct PlayedPack {
    /// What `--played` calls it, and what people do.
    QString key;
    QString title;
    /// Without figures.
    std::vector<PlayedLevel> levels;
    /// False for the pack as it is, where nothing says that the game has had this order.
    bool isKnown = true;
};

/// Those that can be told apart by their keys, the likeliest first. The pack as it is comes last if a game is
/// known to have another version.
std::vector<PlayedPack> playedPacksOf(const ImportTarget& target);
PlayedPack playedIn(const FigureSet& set);
/// A copy of the pack. Throws FileError.
PlayedPack playedAt(const QString& path, const SummaryFinder& finder);

}  // namespace sw

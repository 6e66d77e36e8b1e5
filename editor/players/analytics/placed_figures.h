#pragma once

#include "players/analytics/level_names.h"

namespace sw {

/// A reading laid over one version of the pack.
struct PlacedFigures {
    PlacedFigures(const ExportReading& reading, PlayedPack played, const ImportTarget& target,
                  const PlayersProfile& profile);

    /// In the order in which it was played, which the export's own numbers may have shown.
    PlayedPack pack;
    Matches matches;

    qsizetype levelsMet() const;
    /// The first name that the two take for another level, version or place; null if there is none.
    const NamedLevel* differenceFrom(const PlacedFigures& other, const ExportReading& reading) const;
    /// Its levels with their figures, and whether they are a cohort's. Throws FormatError past the limit.
    FigureSet setOf(const ExportReading& reading, const PlayersProfile& profile) const;
};

}  // namespace sw

#pragma once

#include "players/analytics/played_pack.h"
#include "players/analytics/reading.h"

namespace sw {

/// Exports that have met a pack. The window and the command line both import through this.
struct PlayerImport {
    /// Throws FileError.
    PlayerImport(const ExportReading& reading, const PlayersAnswers& answers, const ImportTarget& target,
                 const std::stop_token& stop = {});

    /// While one is open, there is no set to keep.
    std::optional<Question> question;
    FigureSet set;
    /// With the rows about no level of the pack left out.
    Account account;
    /// For each level that the exports name, the file of the one that it is; empty for none.
    std::vector<std::string> files;
    /// The key of the version that was played.
    QString played;
    /// A sentence each: what was read, and what a producer must know of it.
    QStringList summary;
};

}  // namespace sw

#pragma once

#include <functional>
#include <stop_token>
#include <unordered_map>

#include "players/analytics/answers.h"
#include "players/analytics/event_log.h"
#include "players/analytics/times.h"

namespace sw {

/// What an export calls a level.
struct LevelKey {
    ColumnRole role = ColumnRole::AnyLevel;
    QString text;
    /// From columns beside the key's.
    QString id;
    QString name;
    QString version;
};

/// A level that the exports name.
struct NamedLevel {
    LevelKey key;
    /// Where it first comes up.
    QString path;
    int line = 0;
    bool isFromEvents = false;
    qint64 rows = 0;
    /// What sheets give it. Its events are in the log.
    LevelTotals fromSheets;
    /// Both together.
    PlayerRecord record;
};

/// All that some exports say, before it meets a pack.
struct ExportReading {
    /// The answers that the pack had kept for exports of this shape, with this one's headings.
    PlayersProfile kept;
    Account account;
    /// In the order in which they come up.
    std::vector<NamedLevel> levels;
    QStringList arms;
    EventLog log;
    DaysOfPlay days;
    std::vector<std::string> sources;
    std::uint64_t checksum = 0;
    /// While one is open, the figures are not to be used.
    std::optional<Question> question;
};

/// Whether the column has the game's release, as `app_version` does. A choice of one holds for one import,
/// which makes a set of its own.
bool isOfReleases(const std::string& column);

/// Hears of the share of the bytes that has been read.
using ReadProgress = std::function<void(double)>;

/// Adds up the files, and those in any folder among them; one that is given twice counts once. `earlier` has
/// the answers that were given before. Throws FileError.
ExportReading readExports(const QStringList& paths, const PlayersAnswers& answers,
                          const FigureSets& earlier = {}, const ReadProgress& progress = {},
                          const std::stop_token& stop = {});

}  // namespace sw

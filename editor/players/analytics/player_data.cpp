#include "players/analytics/player_data.h"

#include <QFileInfo>

#include "players/analytics/event_log.h"
#include "players/analytics/export_rows.h"
#include "players/analytics/sheet.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

constexpr int kRowsBetweenReports = 20'000;

/// `goOn` hears of the bytes read so far.
void readInto(FigureList& figures, EventLog& events, const PlayersFile& file,
              const std::function<bool(qint64)>& goOn) try {
    const bool holdsEvents = file.holdsEvents();
    if (!holdsEvents && !file.holdsTotals())
        throw FormatError("line 1",
                          "expected the headings level, attempts and wins, or those of events: event_name, "
                          "level_name and success");
    ExportRows rows(file.path);
    Sheet sheet(file, rows.separator(), figures);
    RowCells cells(file);
    TableRow row;
    cells.setRow(row);
    for (int count = 0; rows.read(row); ++count) {
        if (count % kRowsBetweenReports == 0 && !goOn(rows.bytesRead())) return;
        // Exports that were joined end to end repeat their headings.
        if (count < file.titleRows || (file.titleRows > 0 && row.cells == file.headings)) continue;
        holdsEvents ? events.add(file, cells) : sheet.add(row);
    }
    sheet.finish();
} catch (const FormatError& error) {
    throw FileError(file.path, error.what());
}

}  // namespace

FigureList readFigures(const std::vector<PlayersFile>& files, const ReadProgress& progress,
                       const std::stop_token& stop) {
    FigureList figures;
    EventLog events(figures);
    qint64 all = 1;
    for (const PlayersFile& file : files) all += QFileInfo(file.path).size();
    qint64 done = 0;
    QSet<QByteArray> seen;
    for (const PlayersFile& file : files) {
        const QByteArray digest = digestOfFile(file.path);
        const QByteArray identity =
            digest.isEmpty() ? QFileInfo(file.path).canonicalFilePath().toUtf8() : digest;
        if (seen.contains(identity)) continue;
        seen << identity;
        readInto(figures, events, file, [&](qint64 bytes) {
            if (progress) progress(static_cast<double>(done + bytes) / static_cast<double>(all));
            return !stop.stop_requested();
        });
        done += QFileInfo(file.path).size();
    }
    if (stop.stop_requested()) return {};
    events.finish();
    if (figures.empty()) throw FileError(files.front().path, "no row has figures for a level");
    return figures;
}

PlayerData::PlayerData(const FigureList& figures, const Matches& matches, const LevelSummaries& summaries)
    : doubt(matches.doubt) {
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const ImportedFigures& each = figures[index];
        const auto& [level, trouble] = matches.levels[index];
        if (!trouble.isEmpty())
            throw FileError(each.path, "line " + QString::number(each.line) + ": " + trouble);
        if (!level && strangers++ == 0)
            firstStranger = QString("“%1” on line %2").arg(each.key.text, QString::number(each.line));
        if (!level || each.record.attempts == 0) continue;
        try {
            addUp(records[*level], each.record);
        } catch (const FormatError& error) {
            throw FileError(each.path, error.what());
        }
        records[*level].fingerprint = summaries[*level]->fingerprint;
    }
    if (records.empty()) throw FileError(figures.front().path, "no row has figures for a level of this pack");
    for (auto& [level, record] : records) {
        if (record.moves) record.moves = std::round(*record.moves * 1e4) / 1e4;
    }
}

QString PlayerData::summary() const {
    QStringList sentences{
        QString("Read the players' figures for %1 of the pack's levels.").arg(records.size())};
    if (strangers > 0)
        sentences << QString("Rows about no level of this pack: %1, the first being %2.")
                         .arg(QString::number(strangers), firstStranger);
    if (!doubt.isEmpty()) sentences << doubt;
    return sentences.join(' ');
}

void PlayerData::storeIn(PackManifest& manifest) const {
    const auto figuresOf = [](const PlayerRecord& each) {
        return std::tie(each.attempts, each.wins, each.moves);
    };
    const std::map<std::string, PlayerRecord> before = std::exchange(manifest.players, {});
    for (const auto& [level, record] : records) {
        const auto old = before.find(manifest.levels[level]);
        const bool isKnown = old != before.end() && !old->second.fingerprint.empty() &&
                             figuresOf(old->second) == figuresOf(record);
        manifest.players[manifest.levels[level]] = record;
        if (!isKnown) continue;
        manifest.players[manifest.levels[level]].fingerprint = old->second.fingerprint;
        manifest.players[manifest.levels[level]].extra = old->second.extra;
    }
}

PlayerData loadPlayerData(const QStringList& paths, const PackManifest& manifest,
                          const LevelSummaries& summaries, Numbering numbering,
                          const ReadProgress& progress) {
    std::vector<PlayersFile> files;
    std::ranges::transform(paths, std::back_inserter(files), guessColumns);
    const FigureList figures = readFigures(files, progress);
    return {figures, matchLevels(figures, manifest, summaries, numbering), summaries};
}

}  // namespace sw

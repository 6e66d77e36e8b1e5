#include "players/analytics/player_import.h"

#include "json/format_error.h"
#include "pack/analysis/pack_review.h"
#include "players/analytics/placed_figures.h"
#include "support/files/file_error.h"
#include "support/files/text_file.h"
#include "support/paint/look.h"

namespace sw {
namespace {

/// Of the exports, and of the release that was chosen from them.
std::string checksumOf(const ExportReading& reading, const PlayersProfile& profile) {
    std::uint64_t checksum = reading.checksum;
    for (const auto& [column, value] : profile.only) {
        if (isOfReleases(column)) checksum ^= digestOf(value).toHex().left(8).toUInt(nullptr, 16);
    }
    return QString("%1").arg(checksum, 16, 16, QChar('0')).toStdString();
}

/// The set that these same exports made before, if any.
const FigureSet* sameImportIn(const FigureSets& sets, const std::string& checksum, const QString& date) {
    const auto found = std::ranges::find_if(sets.all(), [&](const FigureSet& set) {
        return set.checksum == checksum && (date.isEmpty() || date.toStdString() == set.date);
    });
    return found == sets.all().end() ? nullptr : &*found;
}

/// The versions that the answers and the evidence leave.
std::vector<PlayedPack> possiblePacks(const PlayersAnswers& answers, const ImportTarget& target,
                                      const FigureSet* same) {
    std::vector<PlayedPack> packs = playedPacksOf(target);
    if (answers.played.isEmpty()) {
        if (same) return {playedIn(*same)};
        // What was never exported was never played.
        if (packs.size() > 1 && packs.back().key == "now") packs.pop_back();
        return packs;
    }
    const auto chosen = std::ranges::find(packs, answers.played, &PlayedPack::key);
    if (chosen == packs.end() && (answers.played == "exported" || answers.played == "last-import"))
        throw FileError("--played " + answers.played + ": the pack has no record of that");
    PlayedPack pack = chosen == packs.end() ? playedAt(answers.played, target.finder) : *chosen;
    pack.isKnown = true;
    return {pack};
}

std::optional<Question> questionAboutVersions(const std::vector<PlacedFigures>& placed,
                                              const ExportReading& reading) {
    for (const PlacedFigures& other : placed) {
        const NamedLevel* level = placed.front().differenceFrom(other, reading);
        if (!level) continue;
        Question question{"played", "The pack has changed, as at “" + level->key.text +
                                        "”. Which version did these players have?"};
        for (const PlacedFigures& each : placed)
            question.choices.push_back({each.pack.title, {"--played", each.pack.key}});
        return question;
    }
    return std::nullopt;
}

void giveItsName(FigureSet& set, const ExportReading& reading, const QString& date, const FigureSets& sets,
                 const FigureSet* same) {
    const auto days = reading.days.span();
    set.sources = reading.sources;
    if (same) {
        std::tie(set.name, set.firstDate, set.date, set.sequence, set.extra) =
            std::tie(same->name, same->firstDate, same->date, same->sequence, same->extra);
        return;
    }
    set.date = (!date.isEmpty() ? date : (days ? days->second : QDate::currentDate()).toString(Qt::ISODate))
                   .toStdString();
    if (days) set.firstDate = std::min(set.date, days->first.toString(Qt::ISODate).toStdString());
    // The same exports make the same file for anyone, and others make another, so git has nothing to merge.
    set.name = "import-" + set.date + "-" + set.checksum.substr(8);
    for (const FigureSet& other : sets.all()) set.sequence = std::max(set.sequence, other.sequence);
    ++set.sequence;
}

/// Notes what the pack predicts for each level that has changed since its last figures, before a new fit sees
/// these.
void noteForecasts(FigureSet& set, const ImportTarget& target, const FigureSet* same,
                   const std::stop_token& stop) {
    const std::vector<LevelVersion> now = versionsOf(target.manifest, target.summaries);
    const PlayedLevelIndex finder(now);
    PackManifest imported = target.manifest;
    imported.testers = {};
    const std::vector<std::optional<Measured>> before = measuredLevels(imported, now);
    const std::vector<Slot> outline = outlineOf(target.manifest);
    std::map<std::pair<std::string, std::string>, double> known;
    for (const PlayedLevel& level : same ? std::span(same->levels) : std::span<const PlayedLevel>()) {
        if (level.forecast) known[{level.version.file, level.version.fingerprint}] = *level.forecast;
    }
    for (PlayedLevel& level : set.levels) {
        const std::optional<int> index = finder.indexOf(level.version);
        if (const auto found = known.find({level.version.file, level.version.fingerprint});
            found != known.end()) {
            level.forecast = found->second;
        } else if (index && level.record.attempts > 0 && before[*index] && before[*index]->isOutdated &&
                   level.version.fingerprint == now[*index].fingerprint) {
            const LevelSummary summary = target.finder.summaryOf(target.sources[*index], Depth::Played, stop);
            if (summary.figures && summary.figures->runs)
                level.forecast =
                    std::round(
                        1e4 *
                        audienceAt(target.manifest, outline[*index]).winRateOf(*summary.figures->runs)) /
                    1e4;
        }
    }
}

QString sentenceOnAttempts(const FigureSet& set) {
    qint64 levels = 0;
    qint64 wins = 0;
    qint64 losses = 0;
    std::optional<qint64> unfinished;
    for (const PlayedLevel& level : set.levels) {
        levels += level.record.attempts > 0;
        wins += level.record.wins;
        losses += level.record.losses();
        if (level.record.unfinished) unfinished = unfinished.value_or(0) + *level.record.unfinished;
    }
    return QString("Attempts on %1: %L2 won, ").arg(look::counted(levels, look::Unit::Level)).arg(wins) +
           (unfinished ? QString("%L1 lost, %L2 unfinished.").arg(losses).arg(*unfinished)
                       : QString("%L1 not won.").arg(losses));
}

QStringList notesOn(const FigureSet& set, const PlacedFigures& placed, const ExportReading& reading,
                    const ImportTarget& target) {
    const std::vector<LevelVersion> now = versionsOf(target.manifest, target.summaries);
    const PlayedLevelIndex finder(now);
    const auto changed = std::ranges::count_if(set.levels, [&](const PlayedLevel& level) {
        const std::optional<int> index = finder.indexOf(level.version);
        return level.record.attempts > 0 && index &&
               !isSameVersion(level.version.fingerprint, now[*index].fingerprint);
    });
    QStringList notes;
    if (changed > 0)
        notes << QString("The figures of %1 are of an earlier version: %2.")
                     .arg(look::counted(changed, look::Unit::Level), "a" + placed.pack.title.mid(1));
    if (placed.matches.countsFromZero) notes << "The export counts its levels from 0.";
    if (!set.isCohort)
        notes << "These players were not followed from the first level on, so no reach is measured.";
    if (const int mixed = reading.arms.size() > 1 ? reading.log.playersInSeveralArms() : 0; mixed > 0)
        notes << QString("Players who were in more than one arm, and count in none: %L1.").arg(mixed);
    const std::vector<FigureSet>& sets = target.manifest.imports.all();
    if (!sets.empty() && sets.back().date > set.date)
        notes << QString("The pack has a newer set, of %1.").arg(QString::fromStdString(sets.back().date));
    return notes;
}

}  // namespace

PlayerImport::PlayerImport(const ExportReading& reading, const PlayersAnswers& answers,
                           const ImportTarget& target, const std::stop_token& stop)
    : question(reading.question), account(reading.account) {
    if (question) return;
    const PlayersProfile profile = combined(reading.kept, answers.profile);
    for (const auto& [name, file] : answers.profile.levels) {
        if (!file.empty() && std::ranges::count(target.manifest.levels, file) == 0)
            throw FileError(QString("--level %1: the pack does not list %2")
                                .arg(QString::fromStdString(name), QString::fromStdString(file)));
    }
    const std::string checksum = checksumOf(reading, profile);
    const FigureSet* same = sameImportIn(target.manifest.imports, checksum, answers.date);
    std::vector<PlacedFigures> candidates;
    for (PlayedPack& pack : possiblePacks(answers, target, same))
        candidates.emplace_back(reading, std::move(pack), target, profile);
    question = questionAboutVersions(candidates, reading);
    const PlacedFigures& placed =
        question ? candidates.front() : *std::ranges::max_element(candidates, {}, &PlacedFigures::levelsMet);
    if (!question) question = placed.matches.question;
    played = placed.pack.key;
    for (std::size_t index = 0; const Match& match : placed.matches.levels) {
        const NamedLevel& named = reading.levels[index++];
        files.push_back(match.level ? placed.pack.levels[*match.level].version.file : "");
        if (!match.level && named.rows > 0)
            account.leaveOut(match.reason, named.path, named.line, named.rows);
    }
    if (question) return;
    const QString& path = reading.levels.front().path;
    try {
        set = placed.setOf(reading, profile);
    } catch (const FormatError& error) {
        throw FileError(path, error.what());
    }
    if (std::ranges::none_of(set.levels, [](const PlayedLevel& level) { return level.record.attempts > 0; }))
        throw FileError(path, "no row has figures for a level of this pack");
    set.checksum = checksum;
    giveItsName(set, reading, answers.date, target.manifest.imports, same);
    noteForecasts(set, target, same, stop);
    summary << account.ofRows() << sentenceOnAttempts(set) << notesOn(set, placed, reading, target);
}

}  // namespace sw

#include "players/analytics/played_pack.h"

#include "pack/analysis/pack_review.h"
#include "support/files/file_error.h"

namespace sw {
namespace {

std::vector<PlayedLevel> levelsAsTheyAre(const PackManifest& manifest, const LevelSummaries& summaries) {
    std::vector<PlayedLevel> levels = playedLevelsOf(manifest);
    for (std::size_t index = 0; const LevelVersion& version : versionsOf(manifest, summaries))
        levels[index++].version = version;
    return levels;
}

/// The record has the order and the versions, and the pack says what is a variant or on a side track.
std::vector<PlayedLevel> levelsAsExported(const SyncRecord& record, const std::vector<PlayedLevel>& now) {
    std::map<std::string, const PlayedLevel*> unexported;
    for (const PlayedLevel& level : now) unexported[level.version.file] = &level;
    std::vector<PlayedLevel> levels;
    for (const AgreedLevel& agreed : record.levels) {
        if (agreed.level.empty()) continue;
        const auto own = unexported.extract(agreed.level);
        const int track = own ? own.mapped()->track : levels.empty() ? 0 : levels.back().track;
        const bool hasAPlace = !own || own.mapped()->number > 0;
        levels.push_back({{agreed.level, agreed.id, agreed.fingerprint}, track, hasAPlace});
    }
    std::ranges::stable_sort(levels, {}, &PlayedLevel::track);
    std::map<int, int> numbers;
    for (PlayedLevel& level : levels) level.number = level.number > 0 ? ++numbers[level.track] : 0;
    // Whoever played one of these got it in another way, and at no known place.
    for (const auto& each : unexported) levels.push_back({each.second->version, each.second->track});
    return levels;
}

}  // namespace

PlayedPack playedIn(const FigureSet& set) {
    PlayedPack pack{"last-import", set.date.empty()
                                       ? QString("As at the last import")
                                       : "As at the import of " + QString::fromStdString(set.date)};
    pack.levels.reserve(set.levels.size());
    for (const PlayedLevel& level : set.levels)
        pack.levels.push_back({level.version, level.track, level.number});
    return pack;
}

std::vector<PlayedPack> playedPacksOf(const ImportTarget& target) {
    const PlayedPack now{"now", "As the pack is now", levelsAsTheyAre(target.manifest, target.summaries),
                         false};
    std::vector<PlayedPack> packs;
    for (const SyncRecord& record : target.records) {
        if (record.isPartial || record.levels.empty()) continue;
        packs.push_back({packs.empty() ? "exported" : "exported-" + QString::number(packs.size() + 1),
                         "As last agreed with the game in " + QDir(record.folder).dirName(),
                         levelsAsExported(record, now.levels)});
    }
    const bool hasAGame = !packs.empty();
    if (!hasAGame) packs.push_back(now);
    if (!target.manifest.imports.empty()) packs.push_back(playedIn(target.manifest.imports.all().back()));
    if (hasAGame) packs.push_back(now);
    return packs;
}

PlayedPack playedAt(const QString& path, const SummaryFinder& finder) {
    const PackListing pack = listPack(path);
    LevelSummaries summaries;
    for (const std::string& file : pack.manifest.levels) {
        summaries.push_back(
            std::make_shared<const LevelSummary>(finder.summaryOf({pack.pathOf(file)}, Depth::Read)));
        if (!summaries.back()->error.isEmpty()) throw FileError(summaries.back()->error);
    }
    return {path, "As in " + QDir::toNativeSeparators(path), levelsAsTheyAre(pack.manifest, summaries)};
}

}  // namespace sw

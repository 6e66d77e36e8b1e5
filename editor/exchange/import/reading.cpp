#include "exchange/import/reading.h"

#include "exchange/import/level_sets.h"
#include "exchange/mapping/field_names.h"
#include "exchange/mapping/game_level.h"
#include "games/list_exchange.h"
#include "support/files/file_error.h"
#include "support/files/pack_listing.h"

namespace sw {

namespace {

using Neighborhood = std::pair<QString, QString>;

Neighborhood neighborhoodOf(const Reading& reading) {
    const QFileInfo file(reading.source->path);
    return {file.path(), file.suffix()};
}

bool isMostlyLevels(const Reading& typed) {
    return 2 * std::ranges::count_if(typed.levels, isSurelyALevel) > std::ssize(typed.levels);
}

/// A game has texts that happen to read as levels, and an earlier import may have left a pack in it.
void dropLookalikes(std::vector<Reading>& readings, bool hasGame) {
    std::map<Neighborhood, int> votes;
    for (const Reading& each : readings) {
        if (each.kind == Reading::Typed) votes[neighborhoodOf(each)] += isMostlyLevels(each) ? 1 : -1;
    }
    for (Reading& each : readings) {
        if (!each.source->isFound || !(hasGame || each.source->isInAGame)) continue;
        const QDir folder = QFileInfo(each.source->path).dir();
        if (hasGame && each.kind == Reading::Ours &&
            (folder.exists(kManifestName) || folder.exists(QString("../") + kManifestName)))
            each.levels.clear();
        if (each.kind != Reading::Typed || each.levels.empty()) continue;
        if (!isMostlyLevels(each))
            each.error = FileError(each.source->path, "its colors' counts do not add up").what();
        if (!isMostlyLevels(each) || (hasGame && votes[neighborhoodOf(each)] < 0)) each.levels.clear();
    }
}

}  // namespace

QStringList passOverStrays(std::vector<Reading>& readings, const std::vector<std::string>& boardKeys) {
    const bool hasGame = std::ranges::any_of(
        readings, [](const Reading& each) { return each.kind >= 0 && !each.levels.empty(); });
    dropLookalikes(readings, hasGame);
    std::set<Neighborhood> places;
    QStringList series;
    for (const Reading& each : readings) {
        if (each.levels.empty()) continue;
        places.insert(neighborhoodOf(each));
        if (series.empty() || !areOfOneSeries(series.back(), each.source->path)) series << each.source->path;
    }
    QStringList strays;
    for (Reading& each : readings) {
        if (!each.levels.empty()) continue;
        const ImportSource& source = *each.source;
        const QString name = QFileInfo(source.path).fileName();
        const bool isOfASeries = std::ranges::any_of(
            series, [&](const QString& other) { return areOfOneSeries(other, source.path); });
        const bool isLikeItsNeighbors = places.contains(neighborhoodOf(each)) &&
                                        std::ranges::any_of(boardKeys, [&](const std::string& key) {
                                            return source.bytes.find(key) != std::string::npos;
                                        });
        const bool isNamedSo = places.empty() && numberIn(name) && mentions(name.toStdString(), kLevelWords);
        if (each.error.isEmpty() && isOfASeries) each.error = FileError(source.path, kNoBoard).what();
        if (source.isFound && (hasGame || source.isInAGame) && each.kind < 0 && !isOfASeries &&
            !isLikeItsNeighbors && !isNamedSo)
            each.error.clear();
        if (each.error.isEmpty()) strays << source.file;
    }
    return strays;
}

}  // namespace sw

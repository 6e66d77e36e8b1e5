#pragma once

#include <functional>

#include <QStringList>

#include "pack/analysis/level_summary.h"

namespace sw {

struct ShareRequest {
    static constexpr int kMostLevels = 2000;

    QString name;
    PackManifest manifest;
    /// One for each of the manifest's levels.
    std::vector<LevelSource> sources;
    /// The indices of those to share, in rising order.
    std::vector<int> levels;
    SummaryFinder finder;
    /// Only a page that the studio serves may send anything.
    bool isServed = false;
};

struct SharedPage {
    /// Empty if no level can be played.
    QByteArray html;
    /// Changes with what it plays or shows.
    QByteArray version;
    int levels = 0;
    /// Sentences on levels that were left out, and on other things that the sender should know.
    QStringList omissions;
    QStringList warnings;
    bool hasUnreadableLevels = false;
};

/// Needs a QGuiApplication. `advance` is called for each level. Throws FileError past the limit.
SharedPage pageOf(const ShareRequest& request, const Budget& budget, const std::function<void()>& advance);

/// With its variants, unless it is one.
std::vector<int> familyOf(const PackManifest& manifest, int level);
std::vector<int> levelsOfChapter(const PackManifest& manifest, int chapter);

}  // namespace sw

#pragma once

#include "exchange/sync/sync_plan.h"
#include "exchange/sync/update.h"
#include "pack/analysis/level_summary.h"
#include "support/files/pack_listing.h"

namespace sw {

/// A pack and a game's folder, for an export into it or to get its changes.
struct SyncRequest {
    PackListing pack;
    /// One for each of its levels.
    std::vector<LevelSource> sources;
    SummaryFinder finder;
    /// The pack's files beside its levels.
    QStringList otherFiles;
    std::vector<SyncRecord> records;

    QString folder;
    ExportTarget target = ExportTarget::Unity;
    /// With one, it is about the game's own files in the folder.
    std::optional<Profile> profile;
    SyncChoices choices;
};

/// Its `pack.json`, its theme with that theme's images and font, and its profile.
QStringList otherFilesOf(const PackListing& pack, const Theme& theme);

/// The finder's limits are each level's, and as many are solved at once as the budget has memory for.
/// `advance` is called for each level that has been solved. Like `planUpdate`, it first undoes an export that
/// was interrupted. Throws FileError.
SyncPlan planExport(
    const SyncRequest& request, const Budget& budget = {}, const std::function<void()>& advance = [] {});

/// Throws FileError.
PackUpdate planUpdate(const SyncRequest& request, const Budget& budget = {});

}  // namespace sw

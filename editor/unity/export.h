#pragma once

#include "files/pack_listing.h"
#include "jobs/level_facts.h"
#include "mapping/export_plan.h"

namespace sw {

struct ExportRequest {
    ExportTarget target = ExportTarget::Unity;
    QString folder;
    /// With one, the game's own files in the folder are changed.
    std::optional<Profile> profile;
    std::vector<LevelSource> sources;
    FactFinder finder;
    /// The pack's files beside its levels.
    QStringList otherFiles;
    /// For its chapters and variants, if it lists the sources.
    PackManifest manifest;
};

/// Its `pack.json`, its theme with that theme's images and font, and its profile.
QStringList otherFilesOf(const PackListing& pack, const Theme& theme);
/// The finder's limits are each level's, and as many are solved at once as the budget has memory for.
/// `advance` is called for each level that has been solved. Throws FileError.
ExportPlan planExport(
    const ExportRequest& request, const Budget& budget = {}, const std::function<void()>& advance = [] {});

}  // namespace sw

#pragma once

#include "exchange/import/importer.h"
#include "exchange/sync/record.h"

namespace sw {

/// What an import makes of a pack.
struct ImportedPack {
    /// With the game's chapters and variants, and with its folder and profile to export to.
    PackManifest manifest;
    /// Nothing if the pack's theme will do.
    std::optional<Theme> theme;
    std::optional<Profile> profile;
};

/// `files` are those that the levels are to have. If it `takesLook`, the theme gets the game's skin and
/// colors.
ImportedPack packOf(const Import& import, std::vector<std::string> files, const Theme& theme, bool takesLook);

/// What the game and these levels of the pack's agree on now; nothing if they came from no game's folder.
std::optional<SyncRecord> recordOf(const Import& import, const ImportedPack& made,
                                   std::vector<PackEntry> pack);

}  // namespace sw

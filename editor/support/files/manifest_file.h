#pragma once

#include "support/files/pack_listing.h"

namespace sw {

/// Writes `pack.json` at that path, and the files of its imports and testers. Throws FileError, also for a
/// manifest that could not be read back, such as one past a limit.
void saveManifest(const QString& path, const PackManifest& manifest);
/// Removes the files of the imports and testers that have been forgotten since `before`. Throws FileError.
void removeForgottenPlayers(const PackListing& pack, const PackManifest& before);

/// Records the levels that have left the pack since `before` as deleted on purpose. The record holds only
/// those whose files are still there.
void noteDeletions(PackListing& pack, const PackManifest& before);

}  // namespace sw

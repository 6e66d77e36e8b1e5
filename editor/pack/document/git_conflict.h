#pragma once

#include "pack/document/three_way.h"
#include "support/files/pack_listing.h"

namespace sw {

/// A `pack.json` in which git has left conflict markers.
struct ConflictedPack {
    /// Mine is the side that stands first in the file. In a rebase, that is the other person's.
    Versions<PackManifest> sides;
    /// As the markers give them, such as "HEAD".
    QString firstLabel;
    QString secondLabel;
};

/// False also for a file that cannot be read.
bool hasConflictMarkers(const QString& path);

/// Where the markers do not give the common ancestor, it asks git, if that is installed. Throws FileError.
ConflictedPack readConflictedPack(const QString& manifestPath);

}  // namespace sw

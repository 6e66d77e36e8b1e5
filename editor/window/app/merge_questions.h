#pragma once

#include "pack/document/pack_document.h"

class QWidget;

namespace sw {

/// The open pack's list and settings, merged with those on disk. It asks about conflicts, and before unsaved
/// work leaves the pack. Nothing if the user puts a question off.
std::optional<PackManifest> askToMerge(QWidget& window, PackDocument& pack, const PackListing& onDisk);

/// Offers to finish git's merge, if the `pack.json` at that path or in that folder has conflict markers.
/// False if it still has them.
bool offerToFinishMerge(QWidget& window, const QString& path);

/// Such as `“A”, “B” and 7 more`.
QString someOf(const QStringList& names);

}  // namespace sw

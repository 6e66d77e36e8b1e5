#pragma once

#include "pack/document/pack_merge.h"

namespace sw {

/// Merges the settings of a chapter that both sides have.
using ChapterMerge = std::function<Chapter(const Versions<Chapter>&)>;

/// A manifest that has only the merged levels, with their order, variants, chapters and deletions.
PackManifest mergeOutlines(const Versions<PackManifest>& packs, Referee& referee, const LevelNamer& nameOf,
                           const ChapterMerge& mergeChapter);

}  // namespace sw

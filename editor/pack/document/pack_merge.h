#pragma once

#include "base/pack.h"
#include "pack/document/three_way.h"

namespace sw {

/// A level's name for a question, by its file.
using LevelNamer = std::function<QString(const std::string& file)>;

/// Both sides' changes to `pack.json`. It asks only about what both changed, differently.
PackManifest mergePacks(Versions<PackManifest> packs, const Referee::Ask& ask,
                        const LevelNamer& nameOf = QString::fromStdString);

}  // namespace sw

#pragma once

#include <vector>

#include <QString>

#include "base/pack.h"
#include "level/level.h"

namespace sw {

/// Throws FileError if the folder holds a pack already.
void requireNoPackIn(const QString& folder);

/// The file of a new pack's level with that number, from 1.
std::string numberedLevelFile(std::size_t number);

/// Writes the levels, and then the `pack.json` that names them. Overwrites nothing. Returns the levels'
/// paths. Throws FileError.
QStringList writeNewPack(const QString& folder, const std::vector<Level>& levels,
                         PackManifest settings = PackManifest());

}  // namespace sw

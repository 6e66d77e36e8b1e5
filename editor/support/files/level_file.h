#pragma once

#include <QString>

#include "level/level.h"

namespace sw {

/// Throws FileError.
Level loadLevel(const QString& path);

/// Throws FileError, also for a level whose file could not be read back.
void saveLevel(const QString& path, const Level& level);

/// The name of a level that has none of its own.
QString fileNameOf(const QString& path);
QString displayNameOf(const Level& level, const QString& path);

}  // namespace sw

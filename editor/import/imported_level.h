#pragma once

#include <QStringList>

#include "level/level.h"

namespace sw {

struct ImportedLevel {
    /// It has a name and an id.
    Level level;
    QString path;
    /// What was assumed of this level, and what looks wrong with it.
    QStringList notes;
    QStringList warnings;
    /// Its place among the sets that were found.
    std::size_t set = 0;
};

}  // namespace sw

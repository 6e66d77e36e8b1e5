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
    /// Where the game keeps its order, and its place there; empty if that is not known.
    QString series;
    int place = 0;
    /// Among the import's chapters.
    int chapter = 0;
    /// For a variant of the level before it.
    std::optional<int> afterLosses;
};

}  // namespace sw

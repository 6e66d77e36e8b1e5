#pragma once

#include <vector>

#include <QSet>
#include <QString>

#include "level/level.h"

namespace sw {

/// Each with a name that is not taken. It says nothing about the level, so no edit can make it wrong.
std::vector<Level> named(std::vector<Level> levels, QSet<QString> taken);
/// Whether it is none, or one that the studio gives a new level or a copy.
bool isMadeUpName(const QString& name);

}  // namespace sw

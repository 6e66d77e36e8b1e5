#pragma once

#include <QJsonObject>
#include <QList>

#include "level/level.h"

/// The reference material in `../shared`, which is not part of the project.
namespace sw::test {

bool hasSharedFiles();
QString sharedPath(const QString& name);

/// One object for each line of a file in `levels/`. Throws if there are none.
QList<QJsonObject> sharedRows(const QString& name);
Level levelOf(const QJsonObject& row);
Level hiveLevel();

/// `pair` is such as "single/full".
sort::Level withRules(sort::Level level, const QString& pair);

}  // namespace sw::test

#pragma once

#include <QStringList>

namespace sw {

/// The latest first. They are kept with the preferences, so every window shares them.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void forgetRecentFiles();

/// The file of the level at which that pack was left.
std::string lastLevelIn(const QString& pack);
void noteLastLevel(const QString& pack, const std::string& file);

}  // namespace sw

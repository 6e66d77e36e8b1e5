#pragma once

#include <QStringList>

namespace sw {

/// The latest first. They are kept with the preferences, so every window shares them.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void forgetRecentFiles();

}  // namespace sw

#pragma once

#include <QStringList>

#include "support/files/user_settings.h"
#include "window/preview/device.h"

namespace sw {

/// A value that is missing or out of range takes its default.
PreviewOptions readPreferences(const QSettings& settings);
void writePreferences(QSettings& settings, PreviewOptions preferences);

/// The latest first. They are kept with the preferences, so every window shares them.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void forgetRecentFiles();

/// The file of the level at which that pack was left.
std::string lastLevelIn(const QString& pack);
void noteLastLevel(const QString& pack, const std::string& file);

}  // namespace sw

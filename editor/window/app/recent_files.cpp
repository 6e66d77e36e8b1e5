#include "window/app/recent_files.h"

#include "support/files/user_settings.h"

namespace sw {

namespace {

constexpr int kMostKept = 8;
constexpr const char* kKey = "files/recent";
constexpr const char* kLevelsKey = "files/lastLevels";

}  // namespace

QStringList recentFiles() {
    return userSettings().value(kKey).toStringList();
}

void noteRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    userSettings().setValue(kKey, paths.mid(0, kMostKept));
}

void forgetRecentFiles() {
    userSettings().remove(kKey);
    userSettings().remove(kLevelsKey);
}

std::string lastLevelIn(const QString& pack) {
    return userSettings().value(kLevelsKey).toMap().value(pack).toString().toStdString();
}

void noteLastLevel(const QString& pack, const std::string& file) {
    QVariantMap levels = userSettings().value(kLevelsKey).toMap();
    levels[pack] = QString::fromStdString(file);
    userSettings().setValue(kLevelsKey, levels);
}

}  // namespace sw

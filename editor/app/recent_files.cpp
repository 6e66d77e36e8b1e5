#include "app/recent_files.h"

#include <QSettings>

#include "app/preferences.h"

namespace sw {

namespace {

constexpr int kMostKept = 8;
constexpr const char* kKey = "files/recent";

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
}

}  // namespace sw

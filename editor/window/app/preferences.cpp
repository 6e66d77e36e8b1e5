#include "window/app/preferences.h"

#include <algorithm>

namespace sw {
namespace {

/// Calls `visit(key, value, lowest, highest)` with each preference as a whole number that it may change.
template <class Visit>
void forEachPreference(PreviewOptions& preview, Visit visit) {
    const auto scaled = [&]<class Value>(const QString& key, Value& value, int scale, int lowest,
                                         int highest) {
        int number = qRound(static_cast<double>(value) * scale);
        visit(key, number, lowest, highest);
        value = static_cast<Value>(static_cast<double>(number) / scale);
    };
    visit("preview/profile", preview.profile, 0, static_cast<int>(kDeviceProfiles.size()) - 1);
    scaled("preview/sound", preview.hasSound, 1, 0, 1);
    scaled("preview/pentatonic", preview.isPentatonic, 1, 0, 1);
    scaled("preview/symbols", preview.showsSymbols, 1, 0, 1);
    visit("device/width", preview.custom.screen.rwidth(), Device::kLeastDp, Device::kMostDp);
    visit("device/height", preview.custom.screen.rheight(), Device::kLeastDp, Device::kMostDp);
    scaled("device/densityPercent", preview.custom.density, 100, 100, 100 * Device::kMostDensity);
    visit("device/frameRate", preview.custom.frameRate, Device::kFrameRates.front(),
          Device::kFrameRates.back());
    visit("device/tilePool", preview.custom.tilePool, 1, Device::kMostPooled);
    visit("device/particles", preview.custom.particles, 0, Device::kMostPooled);
}

constexpr int kMostKept = 8;
constexpr const char* kKey = "files/recent";
constexpr const char* kLevelsKey = "files/lastLevels";

}  // namespace

PreviewOptions readPreferences(const QSettings& settings) {
    PreviewOptions preferences;
    forEachPreference(preferences, [&](const QString& key, int& value, int lowest, int highest) {
        bool isNumber = false;
        const int stored = settings.value(key).toInt(&isNumber);
        if (isNumber && stored >= lowest && stored <= highest) value = stored;
    });
    return preferences;
}

void writePreferences(QSettings& settings, PreviewOptions preferences) {
    forEachPreference(preferences, [&](const QString& key, int value, int /*lowest*/, int /*highest*/) {
        settings.setValue(key, value);
    });
}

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

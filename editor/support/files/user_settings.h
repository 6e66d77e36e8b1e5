#pragma once

#include <QSettings>
#include <QStandardPaths>

namespace sw {

/// What the studio remembers from one run to the next.
inline QSettings userSettings() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/preferences.ini",
            QSettings::IniFormat};
}

}  // namespace sw

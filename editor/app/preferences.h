#pragma once

#include "preview/device.h"

class QSettings;

namespace sw {

/// The file in which the preferences are kept.
QSettings userSettings();

/// What the studio remembers from one run to the next.
struct Preferences {
    PreviewOptions preview;
};

/// A value that is missing or out of range takes its default.
Preferences readPreferences(const QSettings& settings);
void writePreferences(QSettings& settings, Preferences preferences);

}  // namespace sw

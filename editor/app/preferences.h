#pragma once

#include "color/feel.h"
#include "preview/device.h"

class QSettings;

namespace sw {

/// The file in which the preferences are kept.
QSettings userSettings();

/// What the studio remembers from one run to the next.
struct Preferences {
    PreviewOptions preview;
    Feel feel;
};

/// A value that is missing or out of range takes its default.
Preferences readPreferences(const QSettings& settings);
void writePreferences(QSettings& settings, Preferences preferences);

}  // namespace sw

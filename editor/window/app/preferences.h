#pragma once

#include "support/files/user_settings.h"
#include "window/preview/device.h"

namespace sw {

/// What the studio remembers from one run to the next.
struct Preferences {
    PreviewOptions preview;
};

/// A value that is missing or out of range takes its default.
Preferences readPreferences(const QSettings& settings);
void writePreferences(QSettings& settings, Preferences preferences);

}  // namespace sw

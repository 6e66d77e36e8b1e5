#pragma once

#include "support/files/user_settings.h"
#include "window/preview/device.h"

namespace sw {

/// A value that is missing or out of range takes its default.
PreviewOptions readPreferences(const QSettings& settings);
void writePreferences(QSettings& settings, PreviewOptions preferences);

}  // namespace sw

#pragma once

#include <QString>

namespace sw {

/// Where the studio logs by default. The application's name must be set.
QString defaultLogPath();

/// Sends Qt's messages, and so the studio's own, to a rotating file. Warnings also go to standard error.
void startLogging(const QString& path);

}  // namespace sw

#pragma once

#include <QStringList>

namespace sw {

/// The files in a folder and below it, from the folder, in natural order.
QStringList filesUnder(const QString& folder, const QStringList& patterns);

}  // namespace sw

#pragma once

#include <functional>

#include <QFileInfo>
#include <QStringList>

namespace sw {

/// The files in a folder and below it, from the folder, in natural order. Folders that `isLeftOut` names are
/// not entered.
QStringList filesUnder(const QString& folder, const QStringList& patterns,
                       const std::function<bool(const QFileInfo&)>& isLeftOut);

}  // namespace sw

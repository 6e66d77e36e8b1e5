#pragma once

#include "../scratch.h"
#include "import/importer.h"
#include "unity/export.h"

namespace sw::test {

/// "4:blue red|4:": each container's capacity and items, from the bottom.
QString wordsOf(const Level& level);

/// The one level in the text, or else the error.
QString wordsIn(const QByteArray& text, const ImportOptions& options = {});

ExportPlan planOf(const std::vector<Level>& levels, const QString& folder,
                  const std::optional<Profile>& profile = {}, ExportTarget target = ExportTarget::Unity);

/// A ScriptableObject with these lines as its fields.
QByteArray assetOf(const QByteArray& fields);

}  // namespace sw::test

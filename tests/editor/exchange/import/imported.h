#pragma once

#include "../../scratch.h"
#include "exchange/import/importer.h"
#include "exchange/mapping/profile_format.h"
#include "exchange/unity/export.h"

namespace sw::test {

/// "4:blue red|4:": each container's capacity and items, from the bottom.
QString wordsOf(const Level& level);

/// The one level in the text, or else the error.
QString wordsIn(const QByteArray& text, const ImportOptions& options = {});

/// For a pack without a record.
ExportPlan planOf(const std::vector<Level>& levels, const QString& folder,
                  const std::optional<Profile>& profile = {}, ExportTarget target = ExportTarget::Unity);

std::vector<Level> levelsOf(const Import& import);
/// Those of the game's that it would change.
QStringList filesOf(const ExportPlan& plan);
/// With double quotes for single ones.
QByteArray quoting(QByteArray text);
/// With the likeliest answer to each question. Throws the first error, if there is one.
Import importOf(const QString& path, ImportOptions options = {});
/// Exports the levels through the import's profile, and returns what it refuses and notes.
QStringList exportBack(const Import& import, const std::vector<Level>& levels, const QString& folder);
/// Exchanges the tops of the first two stacks whose tops differ.
void swapTops(Level& level);
/// Writes a file and its `.meta`, whose GUID is that digit 32 times.
void writeWithGuid(const Scratch& game, const QString& file, const QByteArray& text, char digit);
/// A ScriptableObject with these lines as its fields.
QByteArray assetOf(const QByteArray& fields);

}  // namespace sw::test

#pragma once

#include "import/importer.h"
#include "widgets/sheet.h"

namespace sw {

/// The rows by which the user corrects an import. `last` is what the options gave so far; a change to the
/// mapping makes its guessed profile the user's own.
void describeImport(Sheet& sheet, ImportOptions& options, const Import& last, const ImportSources& sources);

}  // namespace sw

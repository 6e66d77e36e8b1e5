#pragma once

#include "exchange/import/importer.h"
#include "window/widgets/property_list.h"

namespace sw {

/// A tick for each set that was found; nothing for a single one.
void describeSets(PropertyList& properties, ImportOptions& options, const std::vector<LevelSet>& sets);
/// The rows by which the user corrects an import. `last` is what the options gave so far. A change to the
/// mapping makes its guessed profile the user's own.
void describeReading(PropertyList& properties, ImportOptions& options, const Import& last);
/// Makes the profile the user's own, in place of the answers that led to it.
void adopt(ImportOptions& options, Profile profile);

}  // namespace sw

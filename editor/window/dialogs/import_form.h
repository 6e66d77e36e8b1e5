#pragma once

#include <set>

#include "exchange/import/importer.h"
#include "window/widgets/property_list.h"

namespace sw {

/// The rows by which the user corrects an import. `last` is what the options gave so far, and `asked` what
/// has been in doubt at any time. A change to the mapping makes its guessed profile the user's own.
void describeImport(PropertyList& properties, ImportOptions& options, const Import& last,
                    const std::set<Doubt::Topic>& asked);
/// Makes the profile the user's own, in place of the answers that led to it.
void adopt(ImportOptions& options, Profile profile);

}  // namespace sw

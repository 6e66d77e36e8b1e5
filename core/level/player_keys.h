#pragma once

#include "base/pack.h"
#include "json/value.h"
#include "json/writer.h"

namespace sw {

/// The keys of `pack.json` about the game's players: their figures, and the calibration that is fitted to
/// them.
void readPlayerKeys(json::Object& file, int format, PackManifest& manifest);
void writePlayerKeys(json::ObjectWriter& file, int format, const PackManifest& manifest);
bool playersNeedFormat2(const PackManifest& manifest);

}  // namespace sw

#pragma once

#include "base/pack.h"
#include "json/value.h"
#include "json/writer.h"

namespace sw {

/// The keys of `pack.json` that the review sets: stars, economy, curve and players.
void readProducerKeys(json::Object& file, PackManifest& manifest);
void writeProducerKeys(json::ObjectWriter& file, const PackManifest& manifest);

}  // namespace sw

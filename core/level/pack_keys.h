#pragma once

#include "base/pack.h"
#include "json/value.h"
#include "json/writer.h"

namespace sw {

/// The keys of `pack.json` that the review sets: stars and economy.
void readProducerKeys(json::Object& file, int format, PackManifest& manifest);
void writeProducerKeys(json::ObjectWriter& file, int format, const PackManifest& manifest);

/// Someone's own keys, with another name for those to which format 2 gives a meaning.
ExtraKeys ownKeysIn(int format, ExtraKeys keys, std::initializer_list<const char*> reserved);

/// The keys of `pack.json` that arrange its levels: chapters, curves and variants.
void readChapterKeys(json::Object& file, int format, PackManifest& manifest);
void writeChapterKeys(json::ObjectWriter& file, int format, const PackManifest& manifest);
/// The lowest that can hold them.
int formatForChapters(const PackManifest& manifest);

}  // namespace sw

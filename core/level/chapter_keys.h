#pragma once

#include "base/pack.h"
#include "json/value.h"
#include "json/writer.h"

namespace sw {

/// The keys of `pack.json` that arrange its levels: chapters, curves and variants.
void readChapterKeys(json::Object& file, int format, PackManifest& manifest);
void writeChapterKeys(json::ObjectWriter& file, const PackManifest& manifest);
bool chaptersNeedFormat2(const PackManifest& manifest);

}  // namespace sw

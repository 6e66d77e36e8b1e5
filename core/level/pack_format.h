#pragma once

#include <string_view>

#include "base/pack.h"

namespace sw {

/// `pack.json` alone: review/player_files.h has the imports and the testers. Throws FormatError.
PackManifest readManifest(std::string_view text);
std::string writeManifest(const PackManifest& manifest);

}  // namespace sw

#pragma once

#include <string_view>

#include "base/pack.h"

namespace sw {

/// Throws FormatError.
PackManifest readManifest(std::string_view text);
std::string writeManifest(const PackManifest& manifest);

}  // namespace sw

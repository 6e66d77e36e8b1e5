#pragma once

#include <string_view>

#include "theme/matching.h"

namespace sw {

/// Adobe's `.ase`: every swatch of every group. Throws FormatError.
std::vector<Swatch> readSwatchExchange(std::string_view bytes);

}  // namespace sw

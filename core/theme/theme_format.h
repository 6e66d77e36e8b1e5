#pragma once

#include <string_view>

#include "theme/theme.h"

namespace sw {

/// Throws FormatError.
Theme readTheme(std::string_view text);

std::string writeTheme(const Theme& theme);

}  // namespace sw

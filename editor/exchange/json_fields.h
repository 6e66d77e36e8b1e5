#pragma once

#include "exchange/game_file.h"

namespace sw {

/// Throws FormatError.
GameFile readJsonFields(std::string_view text);
std::string writeJsonFields(const Field& root);

}  // namespace sw

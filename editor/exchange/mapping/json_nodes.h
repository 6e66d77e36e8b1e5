#pragma once

#include "exchange/mapping/game_file.h"

namespace sw {

/// Throws FormatError.
GameFile readJsonNodes(std::string_view text);
std::string writeJsonNodes(const DataNode& root);

}  // namespace sw

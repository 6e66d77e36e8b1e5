#pragma once

#include "mapping/game_file.h"

namespace sw {

/// Throws FormatError.
GameFile readYamlNodes(std::string_view text);
/// The members of a MonoBehaviour, as Unity lays them out.
std::string writeYamlNodes(const DataNode& root, std::string_view lineBreak);

}  // namespace sw

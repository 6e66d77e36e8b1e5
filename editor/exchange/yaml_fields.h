#pragma once

#include "exchange/game_file.h"

namespace sw {

/// Throws FormatError.
GameFile readYamlFields(std::string_view text);
/// The members of a MonoBehaviour, as Unity lays them out.
std::string writeYamlFields(const Field& root, std::string_view lineBreak);

}  // namespace sw

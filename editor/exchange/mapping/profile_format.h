#pragma once

#include "exchange/mapping/profile.h"

namespace sw {

/// Throws FormatError.
Profile readProfile(std::string_view text);
/// In the lowest format that can hold it.
std::string writeProfile(const Profile& profile);
/// As `pack.json` holds it.
std::string inlineTextOf(const Profile& profile);

}  // namespace sw

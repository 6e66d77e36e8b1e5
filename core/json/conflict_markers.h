#pragma once

#include <string_view>

namespace sw {

/// Throws FormatError, with the line, if git has left both sides of a merge in the text.
void refuseConflictMarkers(std::string_view text);

}  // namespace sw

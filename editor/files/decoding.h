#pragma once

#include <string_view>

#include <QString>

namespace sw {

/// UTF-8, or what a byte order mark names, with "\n" between its lines. Throws FormatError.
QString textOf(std::string_view bytes);

}  // namespace sw

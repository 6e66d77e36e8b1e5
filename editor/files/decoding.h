#pragma once

#include <string_view>

#include <QString>

namespace sw {

/// With "\n" between its lines.
QString textOf(std::string_view bytes);

}  // namespace sw

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/part.h"

namespace sw {

enum class Severity { Error, Warning };

constexpr std::string_view nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

struct Problem {
    Severity severity = Severity::Error;
    /// Stable, for programs; docs/command-line.md lists them.
    std::string_view code;
    std::string message;
    /// Where it is: on the board, or in this key of the level.
    Parts parts;
    std::string_view key;
};

using Problems = std::vector<Problem>;

}  // namespace sw

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "theme/theme.h"
#include "review/assessment.h"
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

/// For a level with the same canonical form as an earlier one of its pack.
Problem duplicateOf(int number, std::string_view name);
Problem unreadableTheme(std::string_view error);

/// What is wrong with an assessed level, errors first. An error is always proven.
std::vector<Problem> findProblems(const Level& level, const Assessment& assessment, const Theme& theme);

}  // namespace sw

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/problem.h"
#include "review/level_figures.h"
#include "theme/theme.h"

namespace sw {

/// For a level with the same canonical form as an earlier one of its pack.
Problem duplicateOf(int number, std::string_view name);
Problem unreadableTheme(std::string_view error);

/// What is wrong with an assessed level, errors first. An error is always proven.
std::vector<Problem> findProblems(const Level& level, const LevelFigures& figures, const Theme& theme);

}  // namespace sw

#pragma once

#include <array>

#include "sort/rules/level.h"

namespace sw {

struct RulePreset {
    std::string_view name;
    sort::Rules rules;
};

inline constexpr std::array<RulePreset, 3> kRulePresets{{
    {"Bird", {sort::MoveRule::Run, sort::WinRule::Full, sort::CompletedRule::Empties}},
    {"Ball", {sort::MoveRule::Single, sort::WinRule::Full}},
    {"Water", {sort::MoveRule::Run, sort::WinRule::Full}},
}};

}  // namespace sw

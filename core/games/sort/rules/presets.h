#pragma once

#include <array>
#include <optional>

#include "games/sort/rules/level.h"
#include "theme/feel.h"

namespace sw {

struct RulePreset {
    std::string_view name;
    sort::Rules rules;
    std::string_view description;
    std::optional<Skin> skin;
};

inline constexpr std::array<RulePreset, 5> kRulePresets{{
    {"Bird",
     {sort::MoveRule::Run, sort::WinRule::Full, sort::CompletedRule::Empties},
     "Alike birds move together, as many as fit. A full branch of one kind flies off.",
     Skin::Birds},
    {"Ball",
     {sort::MoveRule::Single, sort::WinRule::Full},
     "One ball moves at a time. Every tube must end empty, or full of one color.",
     Skin::Balls},
    {"Water",
     {sort::MoveRule::Run, sort::WinRule::Full},
     "The top color pours until the bottle is full, and the rest stays behind.",
     Skin::Water},
    {"Corked water",
     {sort::MoveRule::Run, sort::WinRule::Full, sort::CompletedRule::Seals},
     "As water, but a bottle that is full of one color is corked for good.",
     Skin::Water},
    {"Whole runs",
     {sort::MoveRule::WholeRun, sort::WinRule::Full},
     "The top color moves only if all of it fits."},
}};

}  // namespace sw

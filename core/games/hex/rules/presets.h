#pragma once

#include "games/hex/rules/level.h"

namespace sw::hex {

struct MergePreset {
    std::string_view name;
    MergeRule merge = MergeRule::Flow;
    Ranking receiver;
    std::string_view description;
};

inline constexpr std::array<MergePreset, 6> kMergePresets{{
    {"Flow",
     MergeRule::Flow,
     {},
     "With one match, tiles go to the neighbor, unless only the placed stack is of one color. With more, all "
     "come to it."},
    {"Pull", MergeRule::Pull, {}, "Every matching neighbor gives to the placed stack."},
    {"Gather",
     MergeRule::Gather,
     {},
     "The whole matching group comes to the placed stack, from its far end."},
    {"To the purer",
     MergeRule::Ranked,
     {ReceiverTest::FewerRuns, ReceiverTest::Taller},
     "One pair at a time. The stack with fewer colors receives, else the taller."},
    {"To the taller",
     MergeRule::Ranked,
     {ReceiverTest::Taller},
     "One pair at a time. The taller stack receives."},
    {"Ranked", MergeRule::Ranked, {}, "One pair at a time. The tests below pick the stack that receives."},
}};

/// The last stands for every other ranking.
inline const MergePreset& presetOf(const Rules& rules) {
    return *std::find_if(kMergePresets.begin(), kMergePresets.end() - 1, [&](const MergePreset& preset) {
        return preset.merge == rules.merge &&
               (rules.merge != MergeRule::Ranked || preset.receiver == rules.receiver);
    });
}

}  // namespace sw::hex

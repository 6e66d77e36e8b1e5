#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/pack.h"
#include "base/star_thresholds.h"
#include "theme/feel.h"

namespace sw::web {

struct SharedLevel {
    LevelVersion version;
    /// The level's file, which is read only once it is played.
    std::string text;
    std::optional<StarThresholds> stars;
    /// Above 0 for an easier variant. Variants stand after their parent, the boards of its pool first.
    int afterLosses = 0;
    bool isPooled = false;

    bool isVariant() const { return afterLosses > 0 || isPooled; }
};

/// What a shared page needs to play.
struct SharedPack {
    std::vector<SharedLevel> levels;
    HintKind hint = HintKind::Guided;
    std::optional<Economy> economy;
    Feel feel;
};

SharedPack readSharedPack(std::string_view text);
std::string writeSharedPack(const SharedPack& pack);

}  // namespace sw::web

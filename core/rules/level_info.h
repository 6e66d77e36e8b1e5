#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/extra_keys.h"
#include "rules/move.h"
#include "rules/palette.h"

namespace sw {

struct StarOverride {
    std::optional<int> three;
    std::optional<int> two;
    ExtraKeys extra;
};

/// What levels of both kinds have.
struct LevelInfo {
    std::string id;
    std::string name;
    Palette palette;
    std::optional<int> moveLimit;
    std::vector<std::string> unsupported;
    std::optional<Line> solution;
    std::optional<int> optimalMoves;
    StarOverride stars;
    ExtraKeys extra;
};

}  // namespace sw

#pragma once

#include "exchange/import/importer.h"
#include "theme/matching.h"

namespace sw {

/// What a game's files tell of how it looks.
struct GameLook {
    std::optional<Skin> skin;
    /// Only if one file alone has, by their stored values, all the colors of the levels.
    std::optional<GamePalette> palette;
    std::vector<Swatch> swatches;

    void applyTo(Theme& theme) const;
};

GameLook lookOf(const Import& import, const GameProject& project);

}  // namespace sw

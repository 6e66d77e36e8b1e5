#pragma once

#include "exchange/mapping/export_plan.h"
#include "exchange/mapping/profile.h"
#include "theme/matching.h"

namespace sw {

/// The longest list of colors in a file of the game's folder. Throws FileError.
GamePalette findPalette(const QDir& folder, const QString& path, const Profile& profile);

/// Under the names that the profile gives them. Throws FileError.
std::vector<Swatch> swatchesIn(const QDir& folder, const GamePalette& palette, const Profile& profile);

/// Gives the profile's palette those colors of the theme that are not as in `agreed`, which it brings up to
/// date. All else in the file stays. Throws FileError.
void planPaletteExport(ExportPlan& plan, const Profile& profile, const Theme& theme, Profile::Names& agreed);

}  // namespace sw

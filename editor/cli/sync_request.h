#pragma once

#include "cli/options.h"
#include "exchange/unity/export.h"

namespace sw::cli {

inline constexpr const char* kHowToSettle =
    "choose between the two in the studio, or give --prefer pack or --prefer game";

/// All but the game's folder. A broken theme matters only where it `needsTheme`. Throws FileError.
SyncRequest syncRequestFor(const QString& pack, const Options& options, bool needsTheme = false);

}  // namespace sw::cli

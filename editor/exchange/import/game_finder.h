#pragma once

#include "exchange/import/import_options.h"
#include "exchange/import/import_sources.h"
#include "exchange/mapping/profile_guess.h"

namespace sw {

/// Files that one profile reads.
struct FoundGame {
    std::vector<const ImportSource*> sources;
    /// The GUIDs of its levels' scripts.
    std::set<std::string> scripts;
    Guess guess;
};

/// The kinds of level files among the sources, the largest first, and none of what only looks like levels. No
/// file is in two.
std::vector<FoundGame> findGames(const ImportSources& sources, const ImportOptions& options,
                                 const std::stop_token& stop);

}  // namespace sw

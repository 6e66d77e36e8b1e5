#pragma once

#include <string>

namespace sw::web {

/// Every event of the moves, the hint before each and the last board, as text by which two builds of the
/// rules can be compared. `game` is JSON with a `level` and its `moves`.
std::string transcriptOf(std::string_view game);

}  // namespace sw::web

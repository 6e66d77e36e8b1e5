#pragma once

#include <span>

#include "cli/command.h"
#include "search/tally.h"

namespace sw::cli {

void analyze(const sort::Level& level, const Task& task, Answer& answer);
/// The board after the moves, which must be legal.
void addReplay(const sort::Level& level, std::span<const Move> moves, Answer& answer);
inline void addPlaytestFigures(const sort::Level& /*level*/, const Tally& /*tally*/, Answer& /*answer*/) {}
inline std::optional<int> containerCountOf(const sort::Level& level) {
    return static_cast<int>(level.containers.size());
}

}  // namespace sw::cli

#pragma once

#include <span>

#include "cli/command.h"
#include "search/tally.h"

namespace sw::cli {

void analyze(const hex::Level& level, const Task& task, Answer& answer);
/// The board after the moves, which must be legal, and their events.
void addReplay(const hex::Level& level, std::span<const Move> moves, Answer& answer);
void addPlaytestFigures(const hex::Level& level, const Tally& tally, Answer& answer);
inline std::optional<int> containerCountOf(const hex::Level& /*level*/) {
    return std::nullopt;
}

}  // namespace sw::cli

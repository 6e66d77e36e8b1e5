#pragma once

#include <span>

#include "cli/command.h"
#include "search/tally.h"

namespace sw::hex {

void analyze(const Level& level, const cli::Task& task, cli::Answer& answer);
/// The board after the moves, which must be legal, and their events.
void addReplay(const Level& level, std::span<const sw::Move> moves, cli::Answer& answer);
void addPlaytestFigures(const Level& level, const Tally& tally, cli::Answer& answer);
inline std::optional<int> containerCountOf(const Level& /*level*/) {
    return std::nullopt;
}

}  // namespace sw::hex

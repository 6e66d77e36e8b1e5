#pragma once

#include <string>

#include "base/limits.h"
#include "games/hex/rules/level.h"
#include "json/property_keys.h"
#include "json/value.h"

namespace sw::hex {

/// The keys that only hex levels have.
void readKeys(json::Object& file, int format, Level& level);
void writeKeys(json::ObjectWriter& file, const Level& level);
std::vector<OwnKeys> ownKeysOf(Level& level);
Move readMove(const json::Value& value, const Level& level);
std::string writeMove(Move move);
void forEachNumber(Move& move, auto visit) {
    visit(move.slot, 0, kMaxCount);
    for (int* axis : {&move.cell.q, &move.cell.r}) visit(*axis, -kMaxCoordinate, kMaxCoordinate);
}

std::vector<Cell> readCells(const json::Value& list, int format, Palette& palette);
std::string writeCells(const std::vector<Cell>& cells, const Palette& palette);
std::vector<Stack> readQueue(const json::Value& list, Palette& palette);
std::string writeQueue(const std::vector<Stack>& queue, const Palette& palette);

void readRules(json::Object& keys, int format, Rules& rules);
json::ObjectWriter writeRules(const Rules& rules);

Spawn readSpawn(const json::Value& value, int format, Palette& palette);
std::string writeSpawn(const Spawn& spawn, const Palette& palette);

}  // namespace sw::hex

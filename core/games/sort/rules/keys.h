#pragma once

#include "base/limits.h"
#include "games/sort/rules/level.h"
#include "json/property_keys.h"

namespace sw::sort {

/// The keys that only sort levels have.
void readKeys(json::Object& file, int format, Level& level);
void writeKeys(json::ObjectWriter& file, const Level& level);
std::vector<OwnKeys> ownKeysOf(Level& level);
Move readMove(const json::Value& value, const Level& level);
std::string writeMove(Move move);
void forEachNumber(Move& move, auto visit) {
    for (int* container : {&move.from, &move.to}) visit(*container, 0, kMaxCount);
}

Stack readItems(const json::Value& list, int most, Palette& palette);
std::vector<Container> readContainers(const json::Value& list, int format, Palette& palette);
std::string writeContainers(const std::vector<Container>& containers, const Palette& palette);

void readRules(json::Object& keys, int format, Rules& rules);
json::ObjectWriter writeRules(const Rules& rules);

}  // namespace sw::sort

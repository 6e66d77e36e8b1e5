#pragma once

#include "json/value.h"
#include "json/writer.h"
#include "sort/rules/level.h"

namespace sw::sort {

/// The keys that only sort levels have.
void readKeys(json::Object& file, Level& level);
void writeKeys(json::ObjectWriter& file, const Level& level);

Stack readItems(const json::Value& list, int most, Palette& palette);
std::vector<Container> readContainers(const json::Value& list, Palette& palette);
std::string writeContainers(const std::vector<Container>& containers, const Palette& palette);

void readRules(json::Object& keys, Rules& rules);
json::ObjectWriter writeRules(const Rules& rules);

}  // namespace sw::sort

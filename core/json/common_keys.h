#pragma once

// Reading and writing what level and pack files have in common.

#include <string>
#include <string_view>

#include "base/features.h"
#include "base/palette.h"
#include "json/value.h"
#include "json/writer.h"

namespace sw {

/// Of themes. A level or a pack may have a later one.
inline constexpr int kFormatVersion = 1;
inline constexpr int kNewestFormat = 2;

/// Refuses a file without `format`, or of a newer one.
int readFormatVersion(json::Object& file, int newest = kFormatVersion);

ColorId internColor(const json::Value& place, std::string_view name, Palette& palette);
ColorId readColor(const json::Value& value, Palette& palette);
std::string writeColor(ColorId color, const Palette& palette);
std::string writeStack(const Stack& stack, const Palette& palette);

/// Leaves `count` as it is when the key is left out.
void readCount(json::Object& object, std::string_view key, int& count, int lowest, int highest);

/// Refuses the value unless the file is of format 2.
void requireFormat2(const json::Value& value, int format);

/// The values from `firstNew` on need format 2.
template <class Rule>
void readRule(json::Object& rules, std::string_view key, Rule& rule, int format = 1,
              std::optional<std::type_identity_t<Rule>> firstNew = {}) {
    const auto value = rules.take(key);
    if (!value) return;
    rule = static_cast<Rule>(value->choice(namesOf(rule)));
    if (firstNew && rule >= *firstNew) requireFormat2(*value, format);
}

}  // namespace sw

#include "json/common_keys.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace sw {

int readFormatVersion(json::Object& file, int newest) {
    const json::Value value = file.require("format");
    const int version = value.integer(1, kMaxCount);
    if (version > newest)
        value.fail(
            fmt::format("format {} needs a newer Stackwright; this one reads format {}", version, newest));
    return version;
}

void requireFormat2(const json::Value& value, int format) {
    if (format < 2) value.fail(value.canonicalText() + R"( needs "format": 2)");
}

ColorId internColor(const json::Value& place, std::string_view name, Palette& palette) {
    if (name.empty()) place.fail("a color needs a name");
    const std::optional<ColorId> color = palette.intern(name);
    if (!color) place.fail(fmt::format("more colors than the limit of {}", kMaxColors));
    return *color;
}

ColorId readColor(const json::Value& value, Palette& palette) {
    return internColor(value, value.string(), palette);
}

std::string writeColor(ColorId color, const Palette& palette) {
    return color == kNoColor ? "null" : json::quote(palette.name(color));
}

std::string writeStack(const Stack& stack, const Palette& palette) {
    return json::inlineList(json::each(stack, [&](ColorId color) { return writeColor(color, palette); }));
}

void readCount(json::Object& object, std::string_view key, int& count, int lowest, int highest) {
    if (const auto value = object.take(key)) count = value->integer(lowest, highest);
}

}  // namespace sw

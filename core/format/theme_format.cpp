#include "format/theme_format.h"

#include <charconv>

#include "format/common_keys.h"

namespace sw {
namespace {

constexpr int kMaxPigments = 256;
constexpr std::array<std::string_view, kSymbolCount> kSymbolNames{
    "circle", "heart", "triangle", "star", "diamond", "square", "flower",  "drop",
    "plus",   "bar",   "ring",     "moon", "bolt",    "cross",  "hexagon", "chevron"};

Rgb readRgb(const json::Value& value) {
    const std::string_view text = value.string();
    const char* end = text.data() + text.size();
    std::uint32_t bits = 0;
    if (text.size() != 7 || text.front() != '#' || std::from_chars(&text[1], end, bits, 16).ptr != end)
        value.fail(R"(expected a color such as "#3579f6")");
    return Rgb::of(bits);
}

}  // namespace

Theme readTheme(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    readFormatVersion(file);
    Theme theme;
    for (const json::Value& value : file.require("pigments").elements(kMaxPigments, "pigments")) {
        json::Object keys(value);
        const json::Value name = keys.require("name");
        if (name.string().empty()) name.fail("a color needs a name");
        if (theme.find(name.string())) name.fail("this color is given twice");
        const auto symbol = keys.take("symbol");
        const auto inTurn = static_cast<int>(theme.pigments.size() % kSymbolCount);
        theme.pigments.push_back({std::string(name.string()), readRgb(keys.require("color")),
                                  static_cast<Symbol>(symbol ? symbol->choice(kSymbolNames) : inTurn)});
    }
    return theme;
}

}  // namespace sw

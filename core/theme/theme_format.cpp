#include "theme/theme_format.h"

#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "json/common_keys.h"
#include "theme/asset_slots.h"
#include "theme/scene_colors.h"

namespace sw {

namespace {

/// The first with `art`, a color's `model` and a list of tinted materials.
constexpr int kOwnArtFormat = 3;

constexpr std::array<std::string_view, 4> kSkinNames{"balls", "birds", "water", "nuts"};
constexpr std::array<std::pair<std::string_view, double Checks::*>, 3> kThresholds{
    {{"error", &Checks::error}, {"impaired", &Checks::impaired}, {"normal", &Checks::normal}}};

Rgb readRgb(const json::Value& value) {
    const std::optional<Rgb> color = parseHex(value.string());
    if (!color) value.fail(R"(expected a color such as "#3579f6")");
    return *color;
}

void readText(json::Object& keys, std::string_view key, std::string& text) {
    if (const auto value = keys.take(key)) text = value->string();
}

/// A path, or `{file, tint}`.
void readAsset(json::Object& keys, const AssetSlot& slot, Theme& theme, int format) {
    const auto value =
        slot.format < kOwnArtFormat || format >= kOwnArtFormat ? keys.take(slot.key) : std::nullopt;
    if (!value) return;
    Asset& asset = slot.in(theme);
    if (value->kind() != json::Kind::Object || format < kOwnArtFormat || !slot.isInTheScene()) {
        asset.file = value->string();
        return;
    }
    json::Object parts(*value);
    asset.file = parts.require("file").string();
    if (const auto tint = parts.take("tint")) {
        asset.tinted.emplace();
        for (const json::Value& name : tint->elements(kMaxThemeColors, "materials"))
            asset.tinted->emplace_back(name.string());
    }
    asset.extra = parts.rest();
}

void writeAsset(json::ObjectWriter& keys, std::string_view key, const Asset& asset) {
    if (asset.file.empty()) return;
    if (!asset.tinted && asset.extra.empty()) return void(keys.text(key, asset.file));
    json::ObjectWriter parts;
    parts.text("file", asset.file);
    if (asset.tinted) parts.raw("tint", json::inlineList(json::each(*asset.tinted, json::quote)));
    keys.raw(key, parts.extra(asset.extra).onOneLine());
}

/// Someone's own key gets another name once the format gives that one a meaning.
ExtraKeys makingRoomFor(const std::string& key, ExtraKeys extra, int format) {
    if (format < kOwnArtFormat || !extra.contains(key)) return extra;
    auto own = extra.extract(key);
    own.key() = "own_" + key;
    while (extra.contains(own.key())) own.key() = "own_" + own.key();
    extra.insert(std::move(own));
    return extra;
}

void readThemeColor(json::Object keys, Theme& theme, int format) {
    const json::Value name = keys.require("name");
    if (name.string().empty()) name.fail("a color needs a name");
    if (theme.find(name.string())) name.fail("this color is given twice");
    ThemeColor& entry = theme.addThemeColor(std::string(name.string()), readRgb(keys.require("color")));
    if (const auto symbol = keys.take("symbol"))
        entry.symbol = static_cast<Symbol>(symbol->choice(kSymbolNames));
    if (const auto highlight = keys.take("highlight")) entry.highlight = readRgb(*highlight);
    readText(keys, "sprite", entry.label);
    if (const auto locked = keys.take("locked")) entry.isLocked = locked->boolean();
    readAsset(keys, AssetSlot::ofColor(static_cast<int>(theme.colors.size()) - 1), theme, format);
    entry.extra = keys.rest();
}

std::string writeThemeColor(const ThemeColor& entry, int format) {
    json::ObjectWriter keys;
    keys.text("name", entry.name)
        .text("color", hexOf(entry.color))
        .text("symbol", kSymbolNames.at(static_cast<std::size_t>(entry.symbol)));
    if (entry.highlight) keys.text("highlight", hexOf(*entry.highlight));
    if (!entry.label.empty()) keys.text("sprite", entry.label);
    if (entry.isLocked) keys.flag("locked", true);
    writeAsset(keys, "model", entry.model);
    return keys.extra(makingRoomFor("model", entry.extra, format)).onOneLine();
}

void readAtlas(json::Object& keys, Theme& theme) {
    const auto sprites = keys.take("sprites");
    for (const json::Value& sprite : sprites ? sprites->members() : std::vector<json::Value>()) {
        const std::vector<json::Value> box = sprite.tuple(4, "[x, y, width, height]");
        theme.sprites[std::string(sprite.key())] = {
            box[0].integer(0, kMaxImageSide), box[1].integer(0, kMaxImageSide),
            box[2].integer(1, kMaxImageSide), box[3].integer(1, kMaxImageSide)};
    }
}

std::string writeSprites(const std::map<std::string, Box>& sprites) {
    const auto write = [](const auto& entry) {
        const Box box = entry.second;
        return fmt::format("{}: [{}, {}, {}, {}]", json::quote(entry.first), box.x, box.y, box.width,
                           box.height);
    };
    return fmt::format("{{\n    {}\n  }}", fmt::join(json::each(sprites, write), ",\n    "));
}

constexpr std::array<std::string_view, 8> kGroups{"board",  "background", "hud",    "timings",
                                                  "checks", "atlas",      "models", "art"};

void readAssets(std::string_view group, json::Object& keys, Theme& theme, int format) {
    for (const AssetSlot& slot : commonAssetSlots()) {
        if (slot.group == group) readAsset(keys, slot, theme, format);
    }
}

void writeAssets(std::string_view group, json::ObjectWriter& keys, const Theme& theme) {
    for (const AssetSlot& slot : commonAssetSlots()) {
        if (slot.group == group) writeAsset(keys, slot.key, slot.in(theme));
    }
}

ExtraKeys extraOf(const Theme& theme, std::string_view group) {
    const auto found = theme.extra.find(std::string(group));
    return found == theme.extra.end() ? ExtraKeys() : found->second;
}

int formatOfTheme(const Theme& theme) {
    int format = !extraOf(theme, "art").empty() ? kOwnArtFormat : theme.feel.skin > Skin::Birds ? 2 : 1;
    for (const AssetSlot& slot : assetSlotsOf(theme)) {
        const Asset& asset = slot.in(theme);
        if (!asset.file.empty())
            format = std::max(format, asset.tinted || !asset.extra.empty() ? kOwnArtFormat : slot.format);
    }
    return format;
}

void readGroup(std::string_view group, json::Object keys, Theme& theme, int format) {
    readAssets(group, keys, theme, format);
    for (const SceneColor& entry : kSceneColors) {
        if (const auto value = entry.group == group ? keys.take(entry.key) : std::nullopt)
            entry.set(theme.scene, readRgb(*value));
    }
    if (group == "hud") {
        readText(keys, "font", theme.fontFamily);
    } else if (group == "timings") {
        for (const TimingSetting& setting : kTimingSettings) {
            if (const auto value = keys.take(setting.key))
                setting.set(theme.feel.timings,
                            value->integer(setting.leastMilliseconds, setting.mostMilliseconds));
        }
    } else if (group == "checks") {
        for (const auto& [key, threshold] : kThresholds) {
            if (const auto value = keys.take(key)) theme.checks.*threshold = value->number(0, 1);
        }
        if (const auto gray = keys.take("gray")) theme.checks.judgesGray = gray->boolean();
    } else if (group == "atlas") {
        readAtlas(keys, theme);
    }
    theme.extra[std::string(group)] = keys.rest();
}

json::ObjectWriter writeGroup(std::string_view group, const Theme& theme) {
    json::ObjectWriter keys;
    for (const SceneColor& entry : kSceneColors) {
        if (const std::optional<Rgb> color = entry.givenIn(theme.scene); color && entry.group == group)
            keys.text(entry.key, hexOf(*color));
    }
    if (group == "hud") {
        keys.text("font", theme.fontFamily);
    } else if (group == "timings") {
        for (const TimingSetting& setting : kTimingSettings)
            keys.number(setting.key, setting.millisecondsIn(theme.feel.timings));
    } else if (group == "checks" && theme.checks != Checks()) {
        for (const auto& [key, threshold] : kThresholds)
            keys.raw(key, fmt::format("{}", theme.checks.*threshold));
        keys.flag("gray", theme.checks.judgesGray);
    } else if (group == "atlas") {
        writeAssets(group, keys, theme);
        if (!theme.sprites.empty()) keys.raw("sprites", writeSprites(theme.sprites));
    }
    if (group != "atlas") writeAssets(group, keys, theme);
    return keys.extra(extraOf(theme, group));
}

}  // namespace

Theme readTheme(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    const int format = readFormatVersion(file, kOwnArtFormat);
    Theme theme;
    readText(file, "name", theme.name);
    for (const json::Value& value : file.require("pigments").elements(kMaxThemeColors, "pigments"))
        readThemeColor(json::Object(value), theme, format);
    if (const auto skin = file.take("skin")) theme.feel.skin = static_cast<Skin>(skin->choice(kSkinNames));
    readAssets("", file, theme, format);
    for (const std::string_view group : kGroups) {
        if (group == "art" && format < kOwnArtFormat) continue;
        if (const auto value = file.take(group)) readGroup(group, json::Object(*value), theme, format);
    }
    theme.extra[""] = file.rest();
    return theme;
}

std::string writeTheme(const Theme& theme) {
    json::ObjectWriter file;
    const int format = formatOfTheme(theme);
    file.number("format", format);
    if (!theme.name.empty()) file.text("name", theme.name);
    file.raw("pigments", json::blockList(json::each(theme.colors, [format](const ThemeColor& entry) {
                 return writeThemeColor(entry, format);
             })));
    file.text("skin", kSkinNames.at(static_cast<std::size_t>(theme.feel.skin)));
    writeAssets("", file, theme);
    for (const std::string_view group : kGroups) {
        if (const json::ObjectWriter keys = writeGroup(group, theme); !keys.empty())
            file.raw(group, keys.onOneLine());
    }
    return file.extra(makingRoomFor("art", extraOf(theme, ""), format)).asFile();
}

}  // namespace sw

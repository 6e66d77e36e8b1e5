#include "web/shared_pack.h"

#include "base/limits.h"
#include "json/value.h"
#include "json/writer.h"
#include "level/pack_format.h"

namespace sw::web {

SharedPack readSharedPack(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object keys{json::Value(document)};
    const PackManifest settings = readManifest(keys.require("settings").string());
    SharedPack pack{.hint = settings.hintKind(), .economy = settings.economy};
    pack.feel.skin = Skin{keys.require("skin").integer(0, kSkinTitles.size() - 1)};
    for (const TimingSetting& timing : kTimingSettings)
        timing.set(pack.feel.timings, keys.require(timing.key).integer(0, kMaxCount));
    for (const json::Value& value : keys.require("levels").elements(kMaxPackLevels, "levels")) {
        json::Object own(value);
        const auto textAt = [&](std::string_view key) { return std::string(own.require(key).string()); };
        SharedLevel level{{textAt("file"), textAt("id"), textAt("fingerprint")}, textAt("text")};
        level.afterLosses = own.require("afterLosses").integer(0, kMaxCount);
        level.isPooled = own.take("pooled").has_value();
        if (const auto three = own.take("three"))
            level.stars = {three->integer(0, kMaxCount), own.require("two").integer(0, kMaxCount)};
        pack.levels.push_back(std::move(level));
    }
    return pack;
}

std::string writeSharedPack(const SharedPack& pack) {
    const auto write = [](const SharedLevel& level) {
        json::ObjectWriter own;
        own.text("file", level.version.file)
            .text("id", level.version.id)
            .text("fingerprint", level.version.fingerprint);
        if (level.isPooled) own.flag("pooled", true);
        if (level.stars) own.number("three", level.stars->three).number("two", level.stars->two);
        return own.number("afterLosses", level.afterLosses).text("text", level.text).onOneLine();
    };
    PackManifest settings;
    settings.hint = pack.hint;
    settings.economy = pack.economy;
    json::ObjectWriter keys;
    keys.text("settings", writeManifest(settings)).number("skin", static_cast<int>(pack.feel.skin));
    for (const TimingSetting& timing : kTimingSettings)
        keys.number(timing.key, timing.millisecondsIn(pack.feel.timings));
    return keys.raw("levels", json::inlineList(json::each(pack.levels, write))).onOneLine();
}

}  // namespace sw::web

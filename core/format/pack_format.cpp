#include "format/pack_format.h"

#include <unordered_set>

#include "format/common_keys.h"
#include "format/producer_keys.h"
#include "rules/limits.h"

namespace sw {

namespace {

constexpr std::array<std::string_view, 3> kHintNames{"classic", "guided", "solver"};

}  // namespace

PackManifest readManifest(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    readFormatVersion(file);
    PackManifest manifest;
    if (const auto name = file.take("name")) manifest.name = name->string();
    std::unordered_set<std::string_view> seen;
    for (const json::Value& path : file.require("levels").elements(kMaxPackLevels, "levels")) {
        if (path.string().empty()) path.fail("a level needs a path");
        if (!seen.insert(path.string()).second) path.fail("this level is listed twice");
        manifest.levels.emplace_back(path.string());
    }
    if (const auto theme = file.take("theme")) manifest.theme = theme->string();
    if (const auto hint = file.take("hint")) manifest.hint = static_cast<HintKind>(hint->choice(kHintNames));
    readProducerKeys(file, manifest);
    manifest.extra = file.rest();
    return manifest;
}

std::string writeManifest(const PackManifest& manifest) {
    json::ObjectWriter file;
    file.number("format", kFormatVersion);
    if (!manifest.name.empty()) file.text("name", manifest.name);
    file.raw("levels", json::blockList(json::each(manifest.levels, json::quote)));
    if (!manifest.theme.empty()) file.text("theme", manifest.theme);
    if (manifest.hint) file.text("hint", kHintNames[static_cast<std::size_t>(*manifest.hint)]);
    writeProducerKeys(file, manifest);
    return file.extra(manifest.extra).asFile();
}

}  // namespace sw

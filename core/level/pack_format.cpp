#include "level/pack_format.h"

#include <algorithm>
#include <unordered_set>

#include "base/limits.h"
#include "json/common_keys.h"
#include "level/pack_keys.h"
#include "level/player_keys.h"

namespace sw {

namespace {

constexpr std::array<std::string_view, 3> kHintNames{"classic", "guided", "solver"};
constexpr int kNewestPackFormat = 3;
constexpr const char* kDeletedKey = "deletedLevels";

int formatOf(const PackManifest& manifest) {
    if (!manifest.stars.isOn) return 3;
    const bool hasALaterBooster = manifest.economy && manifest.economy->boosters.upper_bound(Booster::Cell) !=
                                                          manifest.economy->boosters.end();
    return std::max({hasALaterBooster ? 2 : 1, formatForChapters(manifest), formatOfPlayerKeys(manifest)});
}

/// Older packs may have a key of that name for something else, which then stays theirs.
void readDeleted(const json::Value& list, PackManifest& manifest) {
    const std::vector<json::Value> paths =
        list.kind() == json::Kind::Array ? list.elements(kMaxCount, "levels") : std::vector<json::Value>();
    const auto isText = [](const json::Value& path) { return path.kind() == json::Kind::String; };
    if (paths.empty() || !std::ranges::all_of(paths, isText)) {
        manifest.extra[kDeletedKey] = list.canonicalText();
        return;
    }
    for (const json::Value& path : paths) manifest.deleted.emplace(path.string());
}

ExportSettings readExport(json::Object keys) {
    ExportSettings settings;
    if (const auto target = keys.take("to"))
        settings.target = static_cast<ExportTarget>(target->choice(kExportTargetNames));
    if (const auto folder = keys.take("out")) settings.folder = folder->string();
    if (const auto onSave = keys.take("onSave")) settings.runsOnSave = onSave->boolean();
    if (const auto profile = keys.take("profile")) settings.profile = profile->canonicalText();
    settings.extra = keys.rest();
    return settings;
}

std::string writeExport(const ExportSettings& settings) {
    json::ObjectWriter keys;
    keys.text("to", kExportTargetNames.at(static_cast<std::size_t>(settings.target)))
        .text("out", settings.folder)
        .flag("onSave", settings.runsOnSave);
    if (!settings.profile.empty()) keys.raw("profile", settings.profile);
    return keys.extra(settings.extra).onOneLine();
}

}  // namespace

PackManifest readManifest(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    const int format = readFormatVersion(file, kNewestPackFormat);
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
    readProducerKeys(file, format, manifest);
    readChapterKeys(file, format, manifest);
    readPlayerKeys(file, format, manifest);
    if (const auto settings = file.take("export")) manifest.exporting = readExport(json::Object(*settings));
    const auto deleted = file.take(kDeletedKey);
    manifest.extra = file.rest();
    if (deleted) readDeleted(*deleted, manifest);
    return manifest;
}

std::string writeManifest(const PackManifest& manifest) {
    json::ObjectWriter file;
    const int format = formatOf(manifest);
    file.number("format", format);
    if (!manifest.name.empty()) file.text("name", manifest.name);
    std::vector<std::string> levels = manifest.levels;
    std::erase_if(levels, [&](const std::string& level) { return manifest.variants.contains(level); });
    file.raw("levels", json::blockList(json::each(levels, json::quote)));
    if (!manifest.theme.empty()) file.text("theme", manifest.theme);
    if (manifest.hint) file.text("hint", kHintNames[static_cast<std::size_t>(*manifest.hint)]);
    writeProducerKeys(file, format, manifest);
    writeChapterKeys(file, format, manifest);
    writePlayerKeys(file, manifest);
    if (manifest.exporting != ExportSettings()) file.raw("export", writeExport(manifest.exporting));
    ExtraKeys extra = ownKeysIn(format, manifest.extra, {"chapters", "variants", "crowd", "testers"});
    if (!manifest.deleted.empty()) {
        file.raw(kDeletedKey, json::blockList(json::each(manifest.deleted, json::quote)));
        if (extra.contains(kDeletedKey) && extra.at(kDeletedKey) == "[]") extra.erase(kDeletedKey);
        extra = ownKeysIn(kNewestFormat, std::move(extra), {kDeletedKey});
    }
    return file.extra(extra).asFile();
}

}  // namespace sw

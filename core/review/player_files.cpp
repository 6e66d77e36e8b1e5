#include "review/player_files.h"

#include <fmt/format.h>

#include "base/form.h"
#include "base/limits.h"
#include "json/common_keys.h"
#include "level/player_keys.h"
#include "level/tester_keys.h"

namespace sw {
namespace {

constexpr std::string_view kFiguresKind = "stackwright-figures";
constexpr std::string_view kTesterPrefix = "tester-";
constexpr std::string_view kExtension = ".json";
constexpr double kGreatestTotal = 1e15;

constexpr std::array<std::pair<std::string_view, std::optional<double> PlayerRecord::*>, 6> kAmounts{
    {{"moves", &PlayerRecord::moves},
     {"seconds", &PlayerRecord::seconds},
     {"continues", &PlayerRecord::continues},
     {"boosters", &PlayerRecord::boosters},
     {"ads", &PlayerRecord::ads},
     {"revenue", &PlayerRecord::revenue}}};

using NameMap = std::map<std::string, std::string>;
constexpr std::array<std::pair<std::string_view, NameMap PlayersProfile::*>, 5> kProfileMaps{
    {{"columns", &PlayersProfile::columns},
     {"events", &PlayersProfile::events},
     {"only", &PlayersProfile::only},
     {"levels", &PlayersProfile::levels},
     {"rows", &PlayersProfile::rows}}};

/// Calls `visit(key, count, most)`. Each limit follows from what came before it.
void forEachCount(auto& record, auto visit) {
    visit("unfinished", record.unfinished, record.attempts - record.wins);
    visit("helpedWins", record.helpedWins, record.wins);
    visit("players", record.players, record.attempts);
    visit("firstWins", record.firstWins, record.players.value_or(0));
    visit("left", record.left, record.players.value_or(0));
    visit("reached", record.reached, record.players.value_or(0));
}

PlayerRecord readPlayerRecord(json::Object keys) {
    PlayerRecord record;
    record.attempts = keys.require("attempts").integer(1, kMaxCount);
    record.wins = keys.require("wins").integer(0, record.attempts);
    forEachCount(record, [&](std::string_view key, std::optional<int>& count, int most) {
        if (const auto value =
                most > 0 || key == "unfinished" || key == "helpedWins" ? keys.take(key) : std::nullopt)
            count = value->integer(key == "players" ? 1 : 0, most);
    });
    for (const auto& [key, amount] : kAmounts) {
        if (const auto value = keys.take(key)) record.*amount = value->number(0, kGreatestTotal);
    }
    if (const auto own = keys.take("own")) record.extra = json::Object(*own).rest();
    return record;
}

std::string writePlayerRecord(const PlayerRecord& record) {
    json::ObjectWriter keys;
    keys.number("attempts", record.attempts).number("wins", record.wins);
    forEachCount(record, [&](std::string_view key, std::optional<int> count, int /*most*/) {
        keys.number(key, count);
    });
    for (const auto& [key, amount] : kAmounts) {
        if (record.*amount) keys.raw(key, fmt::format("{}", *(record.*amount)));
    }
    if (!record.extra.empty()) keys.raw("own", json::ObjectWriter().extra(record.extra).onOneLine());
    return keys.onOneLine();
}

std::string takeText(json::Object& keys, std::string_view key) {
    const auto value = keys.take(key);
    return value ? std::string(value->string()) : "";
}

void addText(json::ObjectWriter& keys, std::string_view key, const std::string& text) {
    if (!text.empty()) keys.text(key, text);
}

template <class Texts>
Texts takeTexts(json::Object& keys, std::string_view key) {
    Texts texts;
    if (const auto list = keys.take(key)) {
        for (const json::Value& text : list->elements(kMaxCount, "names"))
            texts.insert(texts.end(), std::string(text.string()));
    }
    return texts;
}

void addTexts(json::ObjectWriter& keys, std::string_view key, const auto& texts) {
    if (!texts.empty()) keys.raw(key, json::inlineList(json::each(texts, json::quote)));
}

PlayedLevel readPlayedLevel(json::Object keys) {
    PlayedLevel level;
    level.version.file = keys.require("level").string();
    level.version.id = takeText(keys, "id");
    level.version.fingerprint = takeText(keys, "fingerprint");
    readCount(keys, "track", level.track, 0, kMaxPackLevels);
    readCount(keys, "number", level.number, 0, kMaxCount);
    if (const auto forecast = keys.take("forecast")) level.forecast = forecast->number(0, 1);
    if (const auto all = keys.take("all")) level.record = readPlayerRecord(json::Object(*all));
    if (const auto arms = keys.take("arms")) {
        for (const json::Value& arm : arms->members())
            level.arms[std::string(arm.key())] = readPlayerRecord(json::Object(arm));
    }
    return level;
}

std::string writePlayedLevel(const PlayedLevel& level) {
    json::ObjectWriter keys;
    keys.text("level", level.version.file);
    addText(keys, "id", level.version.id);
    addText(keys, "fingerprint", level.version.fingerprint);
    if (level.track > 0) keys.number("track", level.track);
    if (level.number > 0) keys.number("number", level.number);
    if (level.forecast) keys.raw("forecast", fmt::format("{}", *level.forecast));
    if (level.record.attempts > 0) keys.raw("all", writePlayerRecord(level.record));
    json::ObjectWriter arms;
    for (const auto& [name, record] : level.arms) arms.raw(name, writePlayerRecord(record));
    if (!arms.empty()) keys.raw("arms", arms.onOneLine());
    return keys.onOneLine();
}

PlayersProfile readPlayersProfile(json::Object keys) {
    PlayersProfile profile;
    profile.headings = takeTexts<std::set<std::string>>(keys, "headings");
    profile.numbering = takeText(keys, "numbering");
    profile.funnel = takeText(keys, "funnel");
    for (const auto& [key, names] : kProfileMaps) {
        const auto object = keys.take(key);
        for (const json::Value& entry : object ? object->members() : std::vector<json::Value>())
            (profile.*names)[std::string(entry.key())] = entry.string();
    }
    return profile;
}

std::string writePlayersProfile(const PlayersProfile& profile) {
    json::ObjectWriter keys;
    for (const auto& [key, names] : kProfileMaps) {
        json::ObjectWriter object;
        for (const auto& [name, answer] : profile.*names) object.text(name, answer);
        if (!object.empty()) keys.raw(key, object.onOneLine());
    }
    addText(keys, "numbering", profile.numbering);
    addText(keys, "funnel", profile.funnel);
    addTexts(keys, "headings", profile.headings);
    return keys.onOneLine();
}

std::string writeFigureSet(const FigureSet& set, const Calibration& calibration) {
    json::ObjectWriter file;
    file.text("kind", kFiguresKind).number("format", kFormatVersion);
    addText(file, "firstDate", set.firstDate);
    addText(file, "date", set.date);
    file.number("sequence", set.sequence);
    addTexts(file, "sources", set.sources);
    addText(file, "checksum", set.checksum);
    file.flag("cohort", set.isCohort);
    if (set.profile != PlayersProfile()) file.raw("profile", writePlayersProfile(set.profile));
    if (calibration != Calibration()) file.raw("crowd", writeCalibration(calibration));
    return file.raw("levels", json::blockList(json::each(set.levels, writePlayedLevel)))
        .extra(set.extra)
        .asFile();
}

std::string fileNameFor(const FigureSet& set) {
    return set.name + std::string(kExtension);
}

/// The id is the page's word, and no safe name for a file.
std::string fileNameFor(const Tester& tester) {
    return fmt::format("{}{:016x}{}", kTesterPrefix, hashOfText(tester.id), kExtension);
}

}  // namespace

std::map<std::string, std::string> writePlayerFiles(const PackManifest& manifest) {
    std::map<std::string, std::string> files;
    const std::vector<FigureSet>& sets = manifest.imports.all();
    for (const FigureSet& set : sets)
        files[fileNameFor(set)] =
            writeFigureSet(set, &set == &sets.back() ? manifest.calibration : Calibration());
    for (const Tester& tester : manifest.testers.all()) files[fileNameFor(tester)] = writeResults(tester);
    return files;
}

std::set<std::string> playerFileNamesOf(const PackManifest& manifest) {
    std::set<std::string> names;
    for (const FigureSet& set : manifest.imports.all()) names.insert(fileNameFor(set));
    for (const Tester& tester : manifest.testers.all()) names.insert(fileNameFor(tester));
    return names;
}

void PlayerFileReader::read(std::string_view name, std::string_view text) {
    if (name.starts_with(kTesterPrefix)) return testers_.push_back(readResults(text));
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    file.require("kind").choice(std::array{kFiguresKind});
    readFormatVersion(file);
    FigureSet set{std::string(name.substr(0, name.rfind('.')))};
    set.firstDate = takeText(file, "firstDate");
    set.date = takeText(file, "date");
    readCount(file, "sequence", set.sequence, 0, kMaxCount);
    set.sources = takeTexts<std::vector<std::string>>(file, "sources");
    set.checksum = takeText(file, "checksum");
    if (const auto cohort = file.take("cohort")) set.isCohort = cohort->boolean();
    if (const auto profile = file.take("profile")) set.profile = readPlayersProfile(json::Object(*profile));
    for (const json::Value& level : file.require("levels").elements(kMaxCount, "levels"))
        set.levels.push_back(readPlayedLevel(json::Object(level)));
    if (const auto fit = file.take("crowd")) fits_[set.name] = readCalibration(json::Object(*fit));
    set.extra = file.rest();
    sets_.push_back(std::move(set));
}

void PlayerFileReader::addTo(PackManifest& manifest) const {
    // A save that was cut short has left the same in `pack.json` and in a file.
    std::vector<FigureSet> sets = sets_;
    for (const FigureSet& set : manifest.imports.all()) {
        if (std::ranges::count(sets_, set.name, &FigureSet::name) == 0) sets.push_back(set);
    }
    manifest.imports = FigureSets(std::move(sets));
    std::vector<Tester> testers = manifest.testers.all();
    for (const Tester& tester : testers_) {
        const auto known = std::ranges::find(testers, tester.id, &Tester::id);
        if (known == testers.end()) {
            testers.push_back(tester);
        } else if (tester.revision >= known->revision) {
            *known = tester;
        }
    }
    manifest.testers = Testers(std::move(testers));
    if (manifest.calibration != Calibration()) return;
    // After a merge in git, each side's newest set has one.
    for (const FigureSet& set : manifest.imports.all()) {
        if (fits_.contains(set.name)) manifest.calibration = fits_.at(set.name);
    }
}

}  // namespace sw

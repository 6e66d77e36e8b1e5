#include "level/player_keys.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "json/common_keys.h"
#include "level/pack_keys.h"
#include "level/tester_keys.h"

namespace sw {
namespace {

constexpr double kMostLogOdds = 100;

/// Calls `visit(key, number, least, most)`.
void forEachFigure(auto& calibration, auto visit) {
    visit("skill", calibration.skills.middle, 0, 1);
    visit("skillSpread", calibration.skills.spread, 0.05, 1);
    visit("quitsPerLoss", calibration.quitsPerLoss, 0, 1);
    visit("quitsPerWin", calibration.quitsPerWin, 0, 1);
    visit("persistenceSpread", calibration.persistenceSpread, 0, 10);
    visit("abilitySpread", calibration.abilitySpread, 0, 10);
    visit("shift", calibration.shift, -kMostLogOdds, kMostLogOdds);
    visit("slope", calibration.slope, 0, kMostLogOdds);
    visit("perLength", calibration.perLength, -kMostLogOdds, kMostLogOdds);

    visit("error", calibration.error, 0, 1);
    visit("guessError", calibration.guessError, 0, 1);
    visit("scatter", calibration.scatter, 0, kMostLogOdds);
}

Calibration readCalibration(json::Object keys) {
    Calibration calibration;
    forEachFigure(calibration, [&](std::string_view key, double& number, double least, double most) {
        if (const auto value = keys.take(key)) number = value->number(least, most);
    });
    readCount(keys, "levels", calibration.levels, 0, kMaxPackLevels);
    if (const auto gains = keys.take("gains")) {
        for (const json::Value& gain : gains->elements(kMaxPackLevels, "gains"))
            calibration.gains.push_back(gain.number(-kMostLogOdds, kMostLogOdds));
    }
    calibration.extra = keys.rest();
    return calibration;
}

std::string writeCalibration(const Calibration& calibration) {
    const auto write = [](double number) { return fmt::format("{}", number); };
    json::ObjectWriter keys;
    keys.number("levels", calibration.levels);
    forEachFigure(calibration, [&](std::string_view key, double number, double /*least*/, double /*most*/) {
        keys.raw(key, write(number));
    });
    return keys.raw("gains", json::inlineList(json::each(calibration.gains, write)))
        .extra(calibration.extra)
        .onOneLine();
}

void readPlayers(const json::Value& list, int format, std::map<std::string, PlayerRecord>& players) {
    for (const json::Value& value : list.elements(kMaxCount, "records")) {
        json::Object keys(value);
        const auto [entry, isNew] = players.try_emplace(std::string(keys.require("level").string()));
        if (!isNew) value.fail("this level is given twice");
        PlayerRecord& record = entry->second;
        record.attempts = keys.require("attempts").integer(1, kMaxCount);
        record.wins = keys.require("wins").integer(0, record.attempts);
        if (const auto moves = keys.take("moves")) record.moves = moves->number(0, kMaxCount);
        if (const auto played = keys.take("fingerprint")) record.fingerprint = played->string();
        if (const auto count = format > 1 ? keys.take("players") : std::nullopt) {
            record.players = count->integer(1, record.attempts);
            if (const auto first = keys.take("firstWins"))
                record.firstWins = first->integer(0, *record.players);
        }
        record.extra = keys.rest();
    }
}

std::string writePlayer(const std::string& level, const PlayerRecord& record, int format) {
    json::ObjectWriter keys;
    keys.text("level", level).number("attempts", record.attempts).number("wins", record.wins);
    keys.number("players", record.players).number("firstWins", record.firstWins);
    if (record.moves) keys.raw("moves", fmt::format("{}", *record.moves));
    if (!record.fingerprint.empty()) keys.text("fingerprint", record.fingerprint);
    return keys.extra(ownKeysIn(format, record.extra, {"players", "firstWins"})).onOneLine();
}

}  // namespace

void readPlayerKeys(json::Object& file, int format, PackManifest& manifest) {
    if (const auto players = file.take("players")) readPlayers(*players, format, manifest.players);
    if (const auto calibration = format > 1 ? file.take("crowd") : std::nullopt)
        manifest.calibration = readCalibration(json::Object(*calibration));
    if (const auto list = format > 1 ? file.take("testers") : std::nullopt) {
        std::vector<Tester> testers;
        std::ranges::transform(list->elements(Testers::kMost, "testers"), std::back_inserter(testers),
                               readTester);
        manifest.testers = Testers(std::move(testers));
    }
}

void writePlayerKeys(json::ObjectWriter& file, int format, const PackManifest& manifest) {
    const auto write = [&](const auto& entry) { return writePlayer(entry.first, entry.second, format); };
    if (manifest.calibration != Calibration()) file.raw("crowd", writeCalibration(manifest.calibration));
    if (!manifest.players.empty()) file.raw("players", json::blockList(json::each(manifest.players, write)));
    if (!manifest.testers.all().empty())
        file.raw("testers", json::blockList(json::each(manifest.testers.all(), writeTester)));
}

bool playersNeedFormat2(const PackManifest& manifest) {
    return manifest.calibration != Calibration() || !manifest.testers.all().empty() ||
           std::ranges::any_of(manifest.players,
                               [](const auto& entry) { return entry.second.players.has_value(); });
}

}  // namespace sw

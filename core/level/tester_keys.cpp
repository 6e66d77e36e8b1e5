#include "level/tester_keys.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/limits.h"
#include "json/common_keys.h"
#include "json/writer.h"

namespace sw {
namespace {

/// The boosters' names follow.
constexpr std::array<std::string_view, 3> kActionNames{"move", "undo", "hint"};
constexpr std::size_t kLongestKey = 1000;

std::string readShortText(json::Object& keys, std::string_view key, std::size_t mostBytes) {
    const auto value = keys.take(key);
    if (value && value->string().size() > mostBytes)
        value->fail(fmt::format("longer than the limit of {} bytes", mostBytes));
    return value ? std::string(value->string()) : "";
}

LevelVersion readVersion(json::Object& keys) {
    LevelVersion level;
    level.file = readShortText(keys, "level", kLongestKey);
    level.id = readShortText(keys, "id", kLongestKey);
    level.fingerprint = keys.require("fingerprint").string();
    return level;
}

json::ObjectWriter keysOfVersion(const LevelVersion& level) {
    json::ObjectWriter keys;
    keys.text("level", level.file);
    if (!level.id.empty()) keys.text("id", level.id);
    return keys.text("fingerprint", level.fingerprint);
}

Action readAction(const json::Value& value, int earliest) {
    const std::vector<json::Value> parts = value.elements(4, "parts of an action");
    if (parts.size() < 2) value.fail(R"(expected an action, such as [1200, "move", 0, 2])");
    Action action{parts[0].integer(earliest, kMaxCount), Action::Kind::UseBooster};
    if (std::ranges::count(kActionNames, parts[1].string()) > 0) {
        action.kind = Action::Kind{parts[1].choice(kActionNames)};
    } else {
        action.booster = Booster{parts[1].choice(kBoosterNames)};
    }
    if (parts.size() > 2) action.from = parts[2].integer(0, kMaxCells);
    if (parts.size() > 3) action.to = parts[3].integer(0, kMaxCells);
    if (action.kind == Action::Kind::Play && !action.to) value.fail("a move needs both of its ends");
    return action;
}

std::string writeAction(const Action& action) {
    const bool isBoost = action.kind == Action::Kind::UseBooster;
    std::string text = fmt::format("[{},\"{}\"", action.milliseconds,
                                   isBoost ? kBoosterNames.at(static_cast<std::size_t>(action.booster))
                                           : kActionNames.at(static_cast<std::size_t>(action.kind)));
    if (isBoost || action.to) text += fmt::format(",{}", action.from);
    if (action.to) text += fmt::format(",{}", *action.to);
    return text + "]";
}

TesterGame readTesterGame(json::Object keys) {
    TesterGame game{readVersion(keys)};
    game.seed = keys.require("seed").unsigned64();
    game.ending = TesterGame::Ending{keys.require("ending").choice(kEndingNames)};
    game.moves = keys.require("moves").integer(0, TesterGame::kMostActions);
    if (const auto replayed = keys.take("replayed")) game.isReplayed = replayed->boolean();
    for (const json::Value& action : keys.require("actions").elements(TesterGame::kMostActions, "actions"))
        game.actions.push_back(
            readAction(action, game.actions.empty() ? 0 : game.actions.back().milliseconds));
    return game;
}

std::string writeTesterGame(const TesterGame& game) {
    json::ObjectWriter keys = keysOfVersion(game.level);
    keys.number("seed", game.seed).text("ending", kEndingNames.at(static_cast<std::size_t>(game.ending)));
    if (game.isReplayed) keys.flag("replayed", true);
    return keys.number("moves", game.moves)
        .raw("actions", json::inlineList(json::each(game.actions, writeAction)))
        .onOneLine();
}

TesterNote readTesterNote(json::Object keys) {
    TesterNote note{readVersion(keys)};
    readCount(keys, "rating", note.rating, 0, TesterNote::kBestRating);
    note.text = readShortText(keys, "text", TesterNote::kMostBytes);
    return note;
}

std::string writeTesterNote(const TesterNote& note) {
    return keysOfVersion(note.level).number("rating", note.rating).text("text", note.text).onOneLine();
}

}  // namespace

Tester readTester(const json::Value& value) {
    json::Object keys(value);
    Tester tester{std::string(keys.require("id").string())};
    if (tester.id.empty() || tester.id.size() > kLongestKey) value.fail("a tester needs a short id");
    tester.name = readShortText(keys, "name", Tester::kMostNameBytes);
    readCount(keys, "revision", tester.revision, 0, kMaxCount);
    for (const json::Value& game : keys.require("games").elements(Tester::kMostGames, "games"))
        tester.games.push_back(readTesterGame(json::Object(game)));
    for (const json::Value& note : keys.require("notes").elements(Tester::kMostGames, "notes"))
        tester.notes.push_back(readTesterNote(json::Object(note)));
    return tester;
}

std::string writeTester(const Tester& tester) {
    // A line each, so that two people's imports can be merged.
    const auto lines = [](const std::vector<std::string>& values) {
        return values.empty() ? "[]" : fmt::format("[\n      {}\n    ]", fmt::join(values, ",\n      "));
    };
    return json::ObjectWriter()
        .text("id", tester.id)
        .text("name", tester.name)
        .number("revision", tester.revision)
        .raw("games", lines(json::each(tester.games, writeTesterGame)))
        .raw("notes", lines(json::each(tester.notes, writeTesterNote)))
        .onOneLine();
}

Tester readResults(std::string_view text) {
    const json::Document document = json::parse(text);
    json::Object file{json::Value(document)};
    file.require("kind").choice(std::array{kResultsKind});
    readFormatVersion(file);
    return readTester(file.require("tester"));
}

std::string writeResults(const Tester& tester) {
    return json::ObjectWriter()
        .text("kind", kResultsKind)
        .number("format", kFormatVersion)
        .raw("tester", writeTester(tester))
        .asFile();
}

}  // namespace sw

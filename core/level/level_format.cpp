#include "level/level_format.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "json/common_keys.h"

namespace sw {
namespace {

constexpr std::array<std::string_view, 3> kDecisionNames{"open", "approved", "changes"};

Line readMoves(const json::Value& list, const Level& level) {
    Line line;
    for (const json::Value& move : list.elements(kMaxCount, "moves"))
        std::visit([&](const auto& kind) { line.emplace_back(readMove(move, kind)); }, level);
    return line;
}

constexpr int kNewestLevelFormat = 3;
constexpr std::array<std::string_view, 1> kKeysOfFormat3{"timeLimit"};

/// Calls `visit(keys, key, format)` for each unknown key to which a later format gives a meaning.
template <class Visit>
void forEachReservedKey(Level& level, Visit visit) {
    const auto visitIn = [&](const OwnKeys& owner, int format) {
        for (const std::string_view key : owner.reserved) {
            if (owner.keys->contains(std::string(key))) visit(*owner.keys, std::string(key), format);
        }
    };
    for (const OwnKeys& owner : std::visit([](auto& kind) { return ownKeysOf(kind); }, level))
        visitIn(owner, 2);
    visitIn({&infoOf(level).extra, {kKeysOfFormat3.begin(), kKeysOfFormat3.end()}}, 3);
}

std::optional<int> readOptionalCount(json::Object& object, std::string_view key, int lowest) {
    const auto value = object.take(key);
    return value ? std::optional(value->integer(lowest, kMaxCount)) : std::nullopt;
}

Review readReview(json::Object keys) {
    Review review;
    if (const auto status = keys.take("status"))
        review.decision = static_cast<Review::Decision>(status->choice(kDecisionNames));
    if (const auto note = keys.take("note")) review.note = note->string();
    if (const auto fingerprint = keys.take("fingerprint")) review.fingerprint = fingerprint->string();
    review.extra = keys.rest();
    return review;
}

json::ObjectWriter writeReview(const Review& review) {
    json::ObjectWriter keys;
    if (review.decision != Review::Decision::None)
        keys.text("status", kDecisionNames.at(static_cast<std::size_t>(review.decision)));
    if (!review.note.empty()) keys.text("note", review.note);
    if (!review.fingerprint.empty()) keys.text("fingerprint", review.fingerprint);
    return keys.extra(review.extra);
}

Origin readOrigin(json::Object keys) {
    Origin origin;
    if (const auto file = keys.take("file")) origin.file = file->string();
    readCount(keys, "entry", origin.entry, 0, kMaxCount);
    origin.par = readOptionalCount(keys, "par", 0);
    if (const auto board = keys.take("board")) origin.board = board->string();
    if (const auto assumed = keys.take("assumed")) {
        for (const json::Value& part : assumed->elements(kMaxCount, "names"))
            origin.assumed.emplace_back(part.string());
    }
    origin.extra = keys.rest();
    return origin;
}

std::string writeOrigin(const Origin& origin) {
    json::ObjectWriter keys;
    keys.text("file", origin.file);
    if (origin.entry > 0) keys.number("entry", origin.entry);
    keys.number("par", origin.par).text("board", origin.board);
    if (!origin.assumed.empty())
        keys.raw("assumed", json::inlineList(json::each(origin.assumed, json::quote)));
    return keys.extra(origin.extra).onOneLine();
}

void readInfo(json::Object& file, int format, Level& level) {
    LevelInfo& info = infoOf(level);
    if (const auto id = file.take("id")) info.id = id->string();
    if (const auto name = file.take("name")) info.name = name->string();
    info.moveLimit = readOptionalCount(file, "moveLimit", 1);
    if (const auto seconds = format >= 3 ? file.take("timeLimit") : std::nullopt)
        info.timeLimit = seconds->integer(1, kMaxSeconds);
    if (const auto unsupported = file.take("unsupported")) {
        for (const json::Value& name : unsupported->elements(kMaxCount, "names")) {
            info.unsupported.emplace_back(name.string());
        }
    }
    if (const auto solution = file.take("solution")) info.solution = readMoves(*solution, level);
    info.optimalMoves = readOptionalCount(file, "optimalMoves", 0);
    if (const auto value = file.take("stars")) {
        json::Object stars(*value);
        info.stars.three = readOptionalCount(stars, "three", 0);
        info.stars.two = readOptionalCount(stars, "two", 0);
        if (const auto fitted = stars.take("fitted")) info.stars.isFitted = fitted->boolean();
        info.stars.extra = stars.rest();
    }
    if (const auto review = file.take("review")) info.review = readReview(json::Object(*review));
    if (const auto pinned = file.take("pinned")) info.isPinned = pinned->boolean();
    if (const auto origin = file.take("imported")) info.origin = readOrigin(json::Object(*origin));
}

}  // namespace

Level readLevel(std::string_view text) {
    const json::Document document = json::parse(text);
    return readLevel(json::Value(document));
}

Level readLevel(const json::Value& value) {
    json::Object file(value);
    const int format = readFormatVersion(file, kNewestLevelFormat);
    Level level = emptyLevel(file.require("kind").choice(kKindNames));
    std::visit([&](auto& kind) { readKeys(file, format, kind); }, level);
    readInfo(file, format, level);
    infoOf(level).extra = file.rest();
    return level;
}

int formatOf(const Level& level) {
    if (infoOf(level).timeLimit) return 3;
    int format = std::visit([](const auto& kind) { return needsFormat2(kind); }, level) ? 2 : 1;
    for (const Mark& mark : marksOf(level)) format = std::max(format, mark.property->format);
    return format;
}

std::map<std::string, int> reservedKeysIn(Level level) {
    std::map<std::string, int> names;
    forEachReservedKey(level,
                       [&](ExtraKeys& /*keys*/, const std::string& key, int format) { names[key] = format; });
    return names;
}

Level withOwnKeysRenamed(Level level, int format) {
    forEachReservedKey(level, [&](ExtraKeys& keys, const std::string& key, int reservedFrom) {
        if (reservedFrom > format) return;
        auto entry = keys.extract(key);
        while (entry.key() == key || keys.contains(entry.key())) entry.key().insert(0, kOwnKeyPrefix);
        keys.insert(std::move(entry));
    });
    return level;
}

namespace {

std::string writeInFormat(int format, const Level& level) {
    const LevelInfo& info = infoOf(level);
    json::ObjectWriter file;
    file.number("format", format).text("kind", kKindNames[level.index()]);
    if (!info.id.empty()) file.text("id", info.id);
    if (!info.name.empty()) file.text("name", info.name);
    std::visit([&](const auto& kind) { writeKeys(file, kind); }, level);
    file.number("moveLimit", info.moveLimit).number("timeLimit", info.timeLimit);
    if (!info.unsupported.empty())
        file.raw("unsupported", json::inlineList(json::each(info.unsupported, json::quote)));
    json::ObjectWriter stars;
    stars.number("three", info.stars.three).number("two", info.stars.two);
    if (info.stars.isFitted) stars.flag("fitted", true);
    stars.extra(info.stars.extra);
    if (!stars.empty()) file.raw("stars", stars.onOneLine());
    if (const json::ObjectWriter review = writeReview(info.review); !review.empty())
        file.raw("review", review.onOneLine());
    if (info.isPinned) file.flag("pinned", true);
    if (info.origin) file.raw("imported", writeOrigin(*info.origin));
    file.number("optimalMoves", info.optimalMoves);
    if (info.solution) file.raw("solution", writeLine(*info.solution));
    return file.extra(info.extra).asFile();
}

}  // namespace

std::string writeLevel(const Level& level) {
    if (formatOf(level) == 1) return writeInFormat(1, level);
    Level sound = level;
    dropLooseLinks(sound);
    const int format = formatOf(sound);
    return writeInFormat(format, withOwnKeysRenamed(std::move(sound), format));
}

Line readLine(std::string_view text, const Level& level) {
    const json::Document document = json::parse(text);
    return readMoves(json::Value(document), level);
}

std::string writeMove(const Move& move) {
    return std::visit([](auto own) { return writeMove(own); }, move);
}

std::string writeLine(const Line& line) {
    return json::inlineList(json::each(line, [](const Move& move) { return writeMove(move); }));
}

}  // namespace sw

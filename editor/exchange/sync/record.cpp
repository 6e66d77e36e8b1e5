#include "exchange/sync/record.h"

#include <QRegularExpression>

#include "base/limits.h"
#include "json/common_keys.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

constexpr std::array<std::pair<std::string_view, std::string AgreedLevel::*>, 11> kAgreedTexts{
    {{"level", &AgreedLevel::level},
     {"id", &AgreedLevel::id},
     {"name", &AgreedLevel::name},
     {"chapter", &AgreedLevel::chapter},
     {"print", &AgreedLevel::print},
     {"guid", &AgreedLevel::guid},
     {"series", &AgreedLevel::series},
     {"digest", &AgreedLevel::digest},
     {"title", &AgreedLevel::title},
     {"gamePrint", &AgreedLevel::gamePrint},
     {"fingerprint", &AgreedLevel::fingerprint}}};

std::string ownerOf(const PackListing& pack) {
    return pack.form == PackListing::Form::SingleLevel ? pack.manifest.levels.front() : "";
}

AgreedLevel readAgreedLevel(const json::Value& value) {
    json::Object keys(value);
    AgreedLevel level{.file = QString::fromUtf8(keys.require("file").string())};
    readCount(keys, "entry", level.entry, 0, kMaxCount);
    readCount(keys, "par", level.par, 0, kMaxCount);
    if (const auto ahead = keys.take("ahead")) level.isAhead = ahead->boolean();
    for (const auto& [key, member] : kAgreedTexts) {
        if (const auto text = keys.take(key)) level.*member = text->string();
    }
    return level;
}

std::string writeAgreedLevel(const AgreedLevel& level) {
    json::ObjectWriter keys;
    keys.text("file", level.file.toStdString());
    if (level.entry > 0) keys.number("entry", level.entry);
    if (level.par > 0) keys.number("par", level.par);
    if (level.isAhead) keys.flag("ahead", true);
    for (const auto& [key, member] : kAgreedTexts) {
        if (!(level.*member).empty()) keys.text(key, level.*member);
    }
    return keys.onOneLine();
}

/// Where two people have each exported, git leaves both versions. Either is only out of date, so ours will
/// do.
std::string ourSideOf(std::string_view text) {
    static const QRegularExpression markers(R"(^<{7}.*\n|^(?:\|{7}|={7})[\s\S]*?^>{7}.*\n)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression missingComma(R"(\}(?=\s*\n\s*\{))");
    return QString::fromUtf8(text).remove(markers).replace(missingComma, "},").toStdString();
}

SyncRecord readRecord(std::string_view text) {
    const json::Document document = json::parse(ourSideOf(text));
    json::Object file{json::Value(document)};
    readFormatVersion(file, 1);
    SyncRecord record{.form = std::string(file.require("to").string()),
                      .folder = QString::fromUtf8(file.require("game").string())};
    if (const auto owner = file.take("owner")) record.owner = owner->string();
    if (const auto partial = file.take("partial")) record.isPartial = partial->boolean();
    if (const auto looks = file.take("looks")) {
        for (const json::Value& look : looks->members())
            record.looks[std::string(look.key())] = look.string();
    }
    std::ranges::transform(file.require("agreed").elements(kMaxCount, "levels"),
                           std::back_inserter(record.levels), readAgreedLevel);
    return record;
}

}  // namespace

SyncRecord SyncRecord::seenFrom(const QString& other) const {
    SyncRecord moved = *this;
    moved.folder = other;
    for (AgreedLevel& level : moved.levels)
        if (!level.file.isEmpty())
            level.file = QDir(other).relativeFilePath(QDir(folder).filePath(level.file));
    return moved;
}

GamePars parsIn(const std::vector<SyncRecord>& records) {
    GamePars pars;
    for (const SyncRecord& record : records) {
        for (const AgreedLevel& level : record.levels) {
            if (level.par > 0) pars[{level.id, level.fingerprint}] = level.par;
        }
    }
    return pars;
}

std::vector<SyncRecord> loadRecords(const PackListing& pack) {
    const QDir folder(pack.pathOf("sync"));
    std::vector<SyncRecord> records;
    for (const QString& name :
         folder.entryList({"profile-*.json", "unity-*.json", "json-*.json"}, QDir::Files, QDir::Name)) {
        SyncRecord record = readFileWith(readRecord, folder.filePath(name));
        record.name = name;
        record.folder = QDir::cleanPath(QDir(pack.folder).absoluteFilePath(record.folder));
        if (record.owner == ownerOf(pack)) records.push_back(std::move(record));
    }
    return records;
}

void saveRecord(const PackListing& pack, SyncRecord record) {
    const std::string game =
        QDir(QDir(pack.folder).absolutePath()).relativeFilePath(record.folder).toStdString();
    record.owner = ownerOf(pack);
    if (record.name.isEmpty())
        record.name = QString::fromStdString(record.form) + "-" +
                      digestOf(record.owner + "\n" + game).toHex().first(8) + ".json";
    json::ObjectWriter file;
    file.number("format", 1).text("to", record.form).text("game", game);
    if (!record.owner.empty()) file.text("owner", record.owner);
    if (record.isPartial) file.flag("partial", true);
    json::ObjectWriter looks;
    for (const auto& [name, look] : record.looks) looks.text(name, look);
    if (!looks.empty()) file.raw("looks", looks.onOneLine());
    file.raw("agreed", json::blockList(json::each(record.levels, writeAgreedLevel)));
    writeTextFile(QDir(pack.pathOf("sync")).filePath(record.name), file.asFile());
}

bool areNested(const QString& first, const QString& second) {
    return (first + "/").startsWith(second + "/") || (second + "/").startsWith(first + "/");
}

}  // namespace sw

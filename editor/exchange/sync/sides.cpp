#include "exchange/sync/sides.h"

#include <fmt/format.h>

#include "base/outline.h"
#include "exchange/mapping/counters.h"
#include "exchange/mapping/level_users.h"
#include "exchange/mapping/mapped_level.h"
#include "level/level_format.h"
#include "level/own_keys.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

std::string withoutDigits(std::string text) {
    std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
    return text;
}

std::string digestOfFields(const Profile& profile, const DataNode& fields) {
    if (fields.kind != DataNode::Kind::Map) return shortDigestOf(fields.contents());
    DataNode rest = fields;
    if (DataNode* number = profile.fieldToWrite(rest, Role::Number)) number->set({});
    if (DataNode* number = profile.table ? rest.at("@table." + profile.table->number) : nullptr)
        number->set({});
    std::string text;
    for (const DataNode& member : rest.children) {
        if (member.key == "@file" || member.key == "m_Name") continue;
        text += member.key + (member.isScalar() && mayCount(profile, member.key) ? withoutDigits(member.text)
                                                                                 : member.contents());
    }
    for (const auto& [role, path] : profile.paths) {
        if (path.starts_with("@file") && fields.at(path)) text += fields.at(path)->contents();
    }
    return shortDigestOf(text);
}

}  // namespace

std::vector<PackEntry> packEntriesOf(const PackManifest& manifest,
                                     const std::vector<std::shared_ptr<const Level>>& levels) {
    std::vector<PackEntry> entries;
    for (const Slot& slot : outlineOf(manifest)) {
        const std::string& file = manifest.levels[entries.size()];
        const std::shared_ptr<const Level>& level = levels[entries.size()];
        const QString path = QString::fromStdString(file);
        const Chapter& chapter = manifest.chapters[slot.chapter];
        entries.push_back({file, level,
                           (level ? displayNameOf(*level, path) : fileNameOf(path)).toStdString(),
                           slot.label(), chapter.name, slot.parent.has_value(), chapter.isSideTrack});
    }
    return entries;
}

bool GameEntry::isAsExported() const {
    return exported && level && !hasNewStars && boardTextOf(*exported) == boardTextOf(*level) &&
           infoOf(*exported).name == title();
}

std::string GameEntry::name() const {
    if (!title().empty()) return title();
    const std::string stem = fileNameOf(file).toStdString();
    return guid.empty() && entry > 0 ? stem + " " + std::to_string(number.value_or(entry + 1)) : stem;
}

std::vector<int> GameSide::inOrder() const {
    std::vector<int> order;
    for (const Series& each : series) std::ranges::copy(each.levels, std::back_inserter(order));
    return order;
}

std::string GameSide::printOf(const Level& level) const {
    const LevelInfo& info = infoOf(level);
    return shortDigestOf(
        boardTextOf(level) +
        (holdsStars ? fmt::format("{} {} {}", info.stars.three.value_or(-1), info.stars.two.value_or(-1),
                                  info.origin ? info.origin->par.value_or(-1) : -1)
                    : ""));
}

GameEntry gameEntryOf(const Profile& profile, const GameLevel& stored, std::string guid) {
    GameEntry entry{.file = stored.address.file,
                    .entry = stored.entry,
                    .guid = std::move(guid),
                    .digest = digestOfFields(profile, stored.fields),
                    .number = stored.number};
    for (const GameLevel::Link& link : stored.links) entry.linkedFiles << link.target.file;
    try {
        entry.level = std::make_shared<const Level>(readMappedLevel(profile, stored.fields));
    } catch (const FormatError& error) {
        entry.error = FileError(entry.file, error.what()).what();
    }
    return entry;
}

GameSide gameSideOf(const Profile& profile, const GameProject& project, const GameLevels& levels,
                    std::vector<Series> series) {
    GameSide game{
        .form = "profile",
        .folder = project.folder().absolutePath(),
        .series = std::move(series),
        .holdsNames = profile.has(Role::Title),
        .holdsStars = profile.has(Role::Par) || profile.has(Role::ThreeStars) || profile.has(Role::TwoStars)};
    std::map<QString, int> sizes;
    for (const GameLevel* level : levels) ++sizes[level->address.file];
    for (const GameLevel* level : levels) {
        const bool isTheFile = level->address.steps.empty() && sizes[level->address.file] == 1;
        game.levels.push_back(
            gameEntryOf(profile, *level, isTheFile ? guidOfFile(project, level->address.file) : ""));
    }
    return game;
}

std::string boardTextOf(Level level) {
    dropOwnKeys(level);
    LevelInfo& info = infoOf(level);
    info = {.palette = info.palette,
            .moveLimit = info.moveLimit,
            .timeLimit = info.timeLimit,
            .unsupported = info.unsupported};
    return writeLevel(level);
}

std::string shortDigestOf(std::string_view text) {
    constexpr qsizetype kBytes = 8;
    return digestOf(text).first(kBytes).toHex().toStdString();
}

bool countAlike(const std::string& first, const std::string& second) {
    return withoutDigits(first) == withoutDigits(second);
}

}  // namespace sw

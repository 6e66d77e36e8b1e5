#include "mapping/stored_game.h"

#include <QRegularExpression>

#include "files/level_file.h"
#include "files/text_file.h"
#include "mapping/game_mapping.h"

namespace sw {

namespace {

/// A word that every file of levels has, so that the rest of a project need not be parsed.
std::string tellingKeyOf(const Profile& profile) {
    for (const Role role :
         {Role::Levels, Role::Containers, Role::Radius, Role::Width, Role::Cells, Role::Goal}) {
        const std::string key =
            profile.has(role) ? profile.paths.at(role).substr(0, profile.paths.at(role).find('.')) : "";
        if (!key.empty() && key != "*" && key[0] != '@') return key;
    }
    return "";
}

bool endsWithPath(const QString& whole, const QString& end) {
    return whole.endsWith("/" + end);
}

}  // namespace

StoredGame::StoredGame(const ExportPlan& plan, const Profile& profile)
    : profile_(profile), project_(plan.folder.path()) {
    for (const QString& file : project_.filesInFolder(gameFilePatterns())) {
        try {
            if (!plan.belongsToPack(file)) read(file);
        } catch (const FileError& error) {
            broken_[file] = error.what();
        } catch (const FormatError& error) {
            broken_[file] = FileError(project_.pathOf(file), error.what()).what();
        }
    }
    if (levels_.empty())
        throw FileError(plan.folder.path(),
                        "no level of the profile's game is in this folder; an export through a profile "
                        "changes the game's own files" +
                            (broken_.empty() ? "" : ". " + broken_.begin()->second));
}

void StoredGame::read(const QString& file) {
    const std::string text = readTextFile(project_.pathOf(file));
    if (file.endsWith(".prefab") || file.endsWith(".txt") || file.endsWith(".bytes") ||
        project_.isInUnity()) {
        if (!looksLikeGameFile(text) || text.find(tellingKeyOf(profile_)) == std::string::npos) return;
    }
    const std::shared_ptr<const GameFile> contents = project_.file(file);
    if (isOurLevel(contents->root())) return;
    for (GameLevel& level : levelsIn(profile_, project_, file, *contents)) {
        for (const GameLevel::Link& link : level.links) ++users_[link.target];
        places_[{file, level.entry}] = levels_.size();
        try {
            examples_.add(
                profile_.game().examplesIn(profile_, levels_.emplace_back(std::move(level)).fields));
        } catch (const FormatError&) {
            // It is reported if the pack has this level.
            continue;
        }
    }
}

const GameLevel* StoredGame::find(const FileEntry& origin) const {
    if (broken_.contains(origin.first)) throw FileError(broken_.at(origin.first));
    if (places_.contains(origin)) return &levels_[places_.at(origin)];
    if (QFileInfo::exists(project_.pathOf(origin.first))) return nullptr;
    const auto isIt = [&](const GameLevel& level) {
        return level.entry == origin.second && (endsWithPath(level.address.file, origin.first) ||
                                                endsWithPath(origin.first, level.address.file));
    };
    const auto count = std::ranges::count_if(levels_, isIt);
    if (count > 1)
        throw FileError(project_.folder().path(), "several files here could be " + origin.first +
                                                      "; export into the folder that was imported");
    return count == 1 ? &*std::ranges::find_if(levels_, isIt) : nullptr;
}

bool StoredGame::hasLevelsIn(const QString& file) const {
    return places_.contains({file, 0});
}

GameFile& StoredGame::copyOf(const QString& file) {
    if (!changed_.contains(file)) changed_[file] = *project_.file(file);
    return changed_[file];
}

void StoredGame::storeLinked(const GameLevel& level, const DataNodes& pieces, bool isCopy) {
    DataNode fields = level.fields;
    const DataNodes old = unlink(fields, level.links);
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < old.size(); ++index) {
        const Address& target = level.links[index].target;
        if (pieces[index].contents() == old[index].contents() || (isCopy && !level.links[index].reference))
            continue;
        const char* obstacle = isCopy || users_[target] > 1    ? "which other levels use too"
                               : target.file.startsWith("../") ? "which lies outside the folder"
                               : target.file.endsWith(".csv") || target.file.endsWith(".tsv")
                                   ? "which is a spreadsheet; change it there"
                                   : nullptr;
        if (obstacle) throw CannotStore("the change is in " + target.file.toStdString() + ", " + obstacle);
        changed.push_back(index);
    }
    for (const std::size_t index : changed)
        level.links[index].target.in(copyOf(level.links[index].target.file)).set(pieces[index]);
}

void StoredGame::store(const GameLevel& level, DataNode fields) {
    if (fields.contents() == level.fields.contents()) return;
    storeLinked(level, unlink(fields, level.links), false);
    level.address.in(copyOf(level.address.file)).set(fields);
}

/// With the next number that no file has.
QString StoredGame::newFileLike(const QString& file) const {
    static const QRegularExpression parts(R"(^(.*?)(\d{0,9})(\.\w+)$)");
    const QRegularExpressionMatch match = parts.match(file);
    for (qint64 number = match.captured(2).toLongLong() + 1;; ++number) {
        QString name = match.captured(1) +
                       QString::number(number).rightJustified(match.capturedLength(2), '0') +
                       match.captured(3);
        if (!changed_.contains(name) && !QFileInfo::exists(project_.pathOf(name))) return name;
    }
}

FileEntry StoredGame::storeCopy(const GameLevel& model, DataNode fields, std::optional<int> number) {
    const auto listOf = [this](Address address) -> DataNode& {
        address.steps.pop_back();
        return address.in(copyOf(address.file));
    };
    const auto append = [](DataNode& list, DataNode entry) {
        DataNodes entries = list.children;
        entries.push_back(std::move(entry));
        list.setChildren(std::move(entries));
    };
    const QString& file = model.address.file;
    // At the end of the file, so that the other levels keep their places.
    const GameLevel& last = levels_[std::prev(places_.upper_bound({file, kMaxPackLevels}))->second];
    const bool isInAList = !model.address.steps.empty();
    if (isInAList && !fields.key.empty())
        throw CannotStore("the game's levels go by keys; add one to its file first");
    if (!isInAList && last.entry > 0)
        throw CannotStore("the game's levels are objects of one file; add one in Unity first");
    const DataNodes pieces = unlink(fields, model.links);
    storeLinked(model, pieces, true);
    FileEntry place{file, last.entry + ++added_[file]};
    if (isInAList) {
        append(listOf(last.address), std::move(fields));
    } else {
        place = {newFileLike(file), 0};
        if (DataNode* name = fields.at("m_Name"); name && !name->text.empty())
            name->set(DataNode::quoted(fileNameOf(place.first).toStdString()));
        model.address.in(changed_[place.first] = *project_.file(file)) = std::move(fields);
    }
    const GameLevel::Link* row =
        model.links.empty() || model.links.back().reference ? nullptr : &model.links.back();
    if (DataNode entry = row ? pieces.back() : DataNode();
        row && entry.at(profile_.table->number) && !row->target.file.endsWith("sv")) {
        entry.at(profile_.table->number)
            ->setInteger(number.value_or(isInAList ? place.second + 1
                                                   : numberIn(fileNameOf(place.first)).value_or(0)));
        append(listOf(row->target), std::move(entry));
    }
    return place;
}

std::map<QString, std::string> StoredGame::finish() {
    std::map<QString, std::string> texts;
    for (const auto& [file, contents] : changed_) {
        try {
            project_.substitute(
                file, std::make_shared<const GameFile>(GameFile::read(texts[file] = contents.text())));
        } catch (const FormatError& error) {
            throw FileError(
                project_.pathOf(file),
                QString("what would be written cannot be read back, so nothing was: ") + error.what());
        }
    }
    return texts;
}

const GameLevel& StoredGame::readBack(const FileEntry& place) {
    if (!reread_.contains(place.first))
        reread_[place.first] = levelsIn(profile_, project_, place.first, *project_.file(place.first));
    if (place.second >= std::ssize(reread_[place.first]))
        throw FormatError("", "the level is not in what would be written");
    return reread_[place.first][place.second];
}

}  // namespace sw

#include "exchange/mapping/game_writer.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/level_list.h"
#include "exchange/mapping/level_users.h"
#include "exchange/mapping/list_edits.h"
#include "support/files/level_file.h"
#include "support/files/text_file.h"

namespace sw {

namespace {

bool isSheet(const QString& file) {
    return file.endsWith(".csv", Qt::CaseInsensitive) || file.endsWith(".tsv", Qt::CaseInsensitive);
}

/// The links whose targets the fields change, with their new contents. A new level gets a row of its own.
std::map<Address, DataNode> changedTargets(const GameLevel& source, DataNode& fields, bool isNew) {
    DataNode before = source.fields;
    const DataNodes old = unlink(before, source.links);
    DataNodes pieces = unlink(fields, source.links);
    std::map<Address, DataNode> changed;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (pieces[index].contents() != old[index].contents() && (!isNew || source.links[index].reference))
            changed[source.links[index].target] = std::move(pieces[index]);
    }
    return changed;
}

}  // namespace

bool rearranges(const Series& series, const std::vector<PlacedLevel>& levels) {
    return !std::ranges::equal(series.levels, levels, {}, {},
                               [](const PlacedLevel& level) { return level.isNew ? -1 : level.source; });
}

void GameWriter::requireStorable(const PlacedLevel& level) const {
    const GameLevel& source = sourceOf(level);
    DataNode fields = level.fields;
    for (const auto& [target, piece] : changedTargets(source, fields, level.isNew)) {
        const bool isOwnFile = source.address.steps.empty() && target.file == source.address.file;
        const char* obstacle = (level.isNew && !isOwnFile) || game_.usersOf(target) > 1
                                   ? "which other levels use too"
                               : target.file.startsWith("../") ? "which lies outside the folder"
                               : isSheet(target.file)          ? "which is a spreadsheet; change it there"
                                                               : nullptr;
        if (obstacle) throw CannotStore("the change is in " + target.file.toStdString() + ", " + obstacle);
    }
    const auto isAnother = [&](const GameLevel* other) {
        return other->entry > 0 && other->address.file == source.address.file;
    };
    if (level.isNew && source.address.steps.empty() && std::ranges::any_of(game_.levels(), isAnother))
        throw CannotStore("the game's levels are objects of one file; add one in Unity first");
}

GameFile& GameWriter::copyOf(const QString& file) {
    if (!changed_.contains(file)) changed_[file] = *game_.project().file(file);
    return changed_[file];
}

void GameWriter::renumber(std::vector<Placed>& series) const {
    Counters counters(game_.profile());
    std::vector<std::vector<const DataNode*>> before(series.size());
    std::multimap<int, std::size_t> byFirstNumber;
    for (std::size_t index = 0; index < series.size(); ++index) {
        const Series& stored = game_.series()[index];
        if (!stored.by) continue;
        for (const int level : stored.levels) before[index].push_back(&game_.levels()[level]->fields);
        counters.learnTitles(before[index]);
        byFirstNumber.emplace(game_.levels()[stored.levels.front()]->number.value_or(0), index);
    }
    for (const auto& [number, index] : byFirstNumber) {
        const Series& stored = game_.series()[index];
        std::vector<Counters::Member> members;
        for (PlacedLevel& level : series[index])
            members.push_back({&level.fields, level.isNew, level.isUntitled});
        counters.renumber(before[index], members,
                          stored.by == LevelOrder::By::FileNames || stored.by == LevelOrder::By::Keys,
                          rearranges(stored, series[index]));
    }
}

/// Writes a level of the game's where it is now, and returns what its own file holds of any level.
DataNode GameWriter::store(PlacedLevel& level) {
    const GameLevel& source = sourceOf(level);
    level.address = source.address;
    level.entry = source.entry;
    DataNode node = level.fields;
    const std::map<Address, DataNode> targets = changedTargets(source, node, level.isNew);
    if (level.isNew || level.fields.contents() == source.fields.contents()) return node;
    for (const auto& [target, piece] : targets) target.in(copyOf(target.file)).set(piece);
    source.address.in(copyOf(source.address.file)).set(node);
    return node;
}

void GameWriter::arrange(std::vector<Placed>& series) {
    renumber(series);
    std::vector<DataNodes> nodes(series.size());
    std::set<int> kept;
    for (std::size_t index = 0; index < series.size(); ++index) {
        for (PlacedLevel& level : series[index]) {
            nodes[index].push_back(store(level));
            if (!level.isNew) kept.insert(level.source);
        }
    }
    for (std::size_t index = 0; index < series.size(); ++index) {
        const Series& stored = game_.series()[index];
        if (!stored.by || !rearranges(stored, series[index])) continue;
        for (const int level : stored.by == LevelOrder::By::FileNames ? stored.levels : std::vector<int>()) {
            vacated_.insert(game_.levels()[level]->address.file);
            if (!kept.contains(level)) deleted_.insert(game_.levels()[level]->address.file);
        }
        stored.by == LevelOrder::By::Array || stored.by == LevelOrder::By::Keys
            ? placeEntries(stored, series[index], std::move(nodes[index]))
            : placeFiles(stored, series[index], nodes[index]);
    }
    std::map<QString, std::map<Address, PlacedLevel*>> byFile;
    for (Placed& levels : series) {
        for (PlacedLevel& level : levels) {
            byFile[level.address.file][level.address] = &level;
            if (level.guid.empty() && !level.isNew && level.address.steps.empty())
                level.guid = guidOfFile(game_.project(), sourceOf(level).address.file);
        }
    }
    for (const auto& [file, levels] : byFile) {
        for (int entry = 0; const auto& [address, level] : levels) {
            if (!address.steps.empty()) level->entry = entry++;
        }
    }
    for (std::size_t index = 0; index < series.size(); ++index) {
        for (const LevelList& list : game_.series()[index].lists) {
            if (rearranges(game_.series()[index], series[index]))
                rewriteLevelList(copyOf(list.address.file), game_, game_.series()[index], list,
                                 series[index]);
        }
    }
    if (game_.profile().table) rewriteTable(series);
    finish();
}

void GameWriter::placeEntries(const Series& series, Placed& levels, DataNodes nodes) {
    const Address list = game_.levels()[series.levels.front()]->address.parent();
    GameFile& contents = copyOf(list.file);
    Steps places;
    for (const int level : series.levels) places.push_back(game_.levels()[level]->address.steps.back());
    if (series.by == LevelOrder::By::Array) {
        refillList(contents, list, std::vector(places.size(), true), std::move(nodes));
    } else {
        refillKeys(contents, list, places, nodes);
    }
    const DataNodes& entries = list.in(contents).children;
    places.clear();
    for (std::size_t slot = 0; slot < entries.size(); ++slot) places.push_back(slot);
    if (series.by == LevelOrder::By::Keys)
        std::ranges::stable_sort(places, {}, [&](std::size_t slot) {
            return numberIn(QString::fromStdString(entries[slot].key));
        });
    for (std::size_t place = 0; place < levels.size(); ++place) {
        levels[place].address = list;
        levels[place].address.steps.push_back(places[place]);
    }
}

QString GameWriter::freeNameAfter(const QString& file) const {
    const QFileInfo info(file);
    const Counted name = Counted::in(file).value_or(Counted{
        QDir::cleanPath(info.path() + "/" + info.completeBaseName() + "_"), 1, 0, "." + info.suffix()});
    int number = name.number + 1;
    while (moved_.contains(name.with(number)) ||
           QFileInfo::exists(game_.project().pathOf(name.with(number))) ||
           QFileInfo::exists(game_.project().pathOf(name.with(number) + ".meta")))
        ++number;
    return name.with(number);
}

void GameWriter::placeFiles(const Series& series, Placed& levels, const DataNodes& nodes) {
    QStringList names;
    for (const int level : series.levels) names << game_.levels()[level]->address.file;
    if (series.by == LevelOrder::By::FileNames) {
        const QStringList places = continued(names, levels.size());
        for (std::size_t place = 0; place < levels.size(); ++place)
            moveFile(levels[place], places[static_cast<qsizetype>(place)], nodes[place]);
        return;
    }
    const QString last = std::ranges::max(names, {}, [](const QString& name) { return numberIn(name); });
    for (std::size_t place = 0; place < levels.size(); ++place) {
        const auto hasIt = [&](const Series& other) {
            return other.by == LevelOrder::By::FileNames &&
                   std::ranges::count(other.levels, levels[place].source) > 0;
        };
        // One that comes from a numbered series must give up its name.
        if (levels[place].isNew || std::ranges::any_of(game_.series(), hasIt))
            moveFile(levels[place], freeNameAfter(last), nodes[place]);
    }
}

/// As in Unity, a file that is renamed takes its `.meta` along.
void GameWriter::moveFile(PlacedLevel& level, const QString& file, DataNode node) {
    const GameLevel& source = sourceOf(level);
    const QString& old = source.address.file;
    GameFile contents =
        !level.isNew && changed_.contains(old) ? changed_.at(old) : *game_.project().file(old);
    DataNode fields = level.fields;
    for (const auto& [target, piece] : changedTargets(source, fields, level.isNew)) {
        if (target.file == old) target.in(contents).set(piece);
    }
    if (DataNode* name = node.at("m_Name"); name && !name->text.empty() && file != old)
        name->set({.kind = name->kind, .text = fileNameOf(file).toStdString()});
    source.address.in(contents).set(node);
    const QString metaPath = game_.project().pathOf(old + ".meta");
    std::optional<std::string> meta =
        QFileInfo::exists(metaPath) ? std::optional(readTextFile(metaPath)) : std::nullopt;
    const std::string guid = meta ? guidIn(*meta) : "";
    if (level.isNew && !guid.empty()) {
        meta->replace(meta->find(guid), guid.size(), level.guid = newGuid());
    } else if (level.isNew && (contents.isYaml || game_.project().isInUnity())) {
        meta = metaFor(file, level.guid = newGuid());
    } else if (!level.isNew) {
        vacated_.insert(old);
    }
    level.address.file = file;
    level.entry = 0;
    moved_[file] = std::move(contents);
    metas_[file] = std::move(meta);
}

void GameWriter::rewriteTable(const std::vector<Placed>& series) {
    const Profile& profile = game_.profile();
    const QString file = QString::fromStdString(profile.table->file);
    const auto numberOf = [&](const GameLevel& level) {
        return rowNumberOf(profile, level.fields, level.address.file, level.entry);
    };
    std::set<int> vacated;
    for (const GameLevel* level : game_.levels()) {
        if (level->fields.at("@table")) vacated.insert(numberOf(*level));
    }
    std::map<int, DataNode> rows;
    for (const Placed& levels : series) {
        for (const PlacedLevel& level : levels) {
            const DataNode* row = level.fields.at("@table");
            const int number = rowNumberOf(profile, level.fields, level.address.file, level.entry);
            if (row && (level.isNew || number != numberOf(sourceOf(level)))) {
                if (game_.usersOf(sourceOf(level).links.back().target) > 1 || isSheet(file) ||
                    file.startsWith("../"))
                    throw CannotStore(
                        "the rows of " + file.toStdString() + " would have to follow their levels, and " +
                        (isSheet(file) ? "it is a spreadsheet"
                                       : "other levels use them too, or it lies outside the folder"));
                rows[number] = *row;
            }
            vacated.erase(number);
        }
    }
    if ((rows.empty() && vacated.empty()) || isSheet(file) || file.startsWith("../")) return;
    refillTable(copyOf(file), *profile.table, rows, vacated);
    details_[file] << "The rows follow their levels.";
}

void GameWriter::finish() {
    for (const QString& file : vacated_) changed_.erase(file);
    for (auto& [file, contents] : moved_) {
        if (!vacated_.contains(file) && QFileInfo::exists(game_.project().pathOf(file)))
            throw CannotStore(file.toStdString() + " is in the way, and is no level that the profile reads");
        changed_[file] = std::move(contents);
    }
    for (const auto& [file, contents] : changed_) {
        try {
            game_.project().substitute(
                file, std::make_shared<const GameFile>(GameFile::read(texts_[file] = contents.text())));
        } catch (const FormatError& error) {
            throw FileError(
                game_.project().pathOf(file),
                QString("what would be written cannot be read back, so nothing was: ") + error.what());
        }
    }
}

const GameLevel& GameWriter::readBack(const Address& address) {
    if (!reread_.contains(address.file))
        reread_[address.file] =
            levelsIn(game_.profile(), game_.project(), address.file, *game_.project().file(address.file));
    const auto found = std::ranges::find(reread_[address.file], address, &GameLevel::address);
    if (found == reread_[address.file].end())
        throw FormatError("", "the level is not in what would be written");
    return *found;
}

void GameWriter::addTo(ExportPlan& plan) {
    for (const auto& [file, text] : texts_) plan.write(file, text, details_[file]);
    for (const QString& file : vacated_) {
        if (!texts_.contains(file)) plan.write(file, std::nullopt, details_[file]);
        metas_.try_emplace(file);
    }
    for (const auto& [file, meta] : metas_) plan.write(file + ".meta", meta);
    const LevelUsers users =
        deleted_.empty() ? LevelUsers() : LevelUsers::of(game_.project(), {deleted_.begin(), deleted_.end()});
    for (const QString& file : deleted_) {
        if (const QString user = users.userOf(file); !user.isEmpty())
            plan.refusals << "The level in " + file + " would be removed, but " + user + " points at it.";
    }
}

}  // namespace sw

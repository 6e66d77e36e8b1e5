#include "exchange/sync/stars_files.h"

#include "support/files/text_file.h"

namespace sw {

namespace {

constexpr const char* kStarsFile = "stackwright-stars.json";

std::string idIn(const DataNode& entry) {
    return entry.at("id") ? entry.at("id")->text : "";
}

int countIn(const DataNode& entry, const char* key) {
    return entry.at(key) ? entry.at(key)->asInteger().value_or(0) : 0;
}

}  // namespace

StarsFiles::StarsFiles(const QDir& folder, const GameLevels& levels) : folder_(folder) {
    for (const GameLevel* level : levels) {
        if (!levelFiles_.insert(level->address.file).second) continue;
        const QString file = fileFor(level->address.file);
        if (!folder.exists(file) || !files_.insert(file).second) continue;
        const DataNode root = readFileWith(GameFile::read, folder.filePath(file)).root();
        for (const DataNode& entry : root.at("levels") ? root.at("levels")->children : DataNodes()) {
            if (!entry.at("file")) continue;
            const QString named = QDir::cleanPath(QFileInfo(file).path() + "/" +
                                                  QString::fromStdString(entry.at("file")->text));
            entries_[{named, countIn(entry, "entry")}] = entry;
        }
    }
}

QString StarsFiles::fileFor(const QString& level) const {
    const QString beside = QFileInfo(level).path();
    for (QString place = beside;; place = QFileInfo(place).path()) {
        if (folder_.exists(place + "/" + kStarsFile)) return QDir::cleanPath(place + "/" + kStarsFile);
        if (QFileInfo(place).path() == place) return QDir::cleanPath(beside + "/" + kStarsFile);
    }
}

std::map<std::string, StarsFiles::Place> StarsFiles::places() const {
    std::map<std::string, Place> places;
    for (const auto& [place, entry] : entries_) places[idIn(entry)] = place;
    return places;
}

void StarsFiles::write(ExportPlan& plan, const std::vector<Level>& levels, const std::set<std::string>& ours,
                       bool needsMeta) const {
    std::map<QString, DataNode> lists;
    for (const QString& file : files_) lists[file] = DataNode::list();
    const auto add = [&](const Place& place, int three, int two, const std::string& id) {
        const QString file = fileFor(place.first);
        const QString name = QDir(plan.pathOf(QFileInfo(file).path()))
                                 .relativeFilePath(QFileInfo(plan.pathOf(place.first)).absoluteFilePath());
        lists.try_emplace(file, DataNode::list())
            .first->second.add({}, DataNode::map()
                                       .add("file", DataNode::quoted(name.toStdString()))
                                       .add("entry", DataNode::number(place.second))
                                       .add("threeStarMoves", DataNode::number(three))
                                       .add("twoStarMoves", DataNode::number(two))
                                       .add("id", DataNode::quoted(id)));
    };
    const auto keep = [&](const Place& place, const DataNode& entry) {
        add(place, countIn(entry, "threeStarMoves"), countIn(entry, "twoStarMoves"), idIn(entry));
    };
    const std::map<std::string, Place> byId = places();
    for (const Level& level : levels) {
        const auto old = level.before ? entries_.find(*level.before) : entries_.end();
        const bool isAnothers = old != entries_.end() && !ours.contains(idIn(old->second));
        if (level.stars && (!isAnothers || level.insists || byId.contains(level.id))) {
            add(level.now, level.stars->three, level.stars->two, level.id);
        } else if (!level.id.empty() && byId.contains(level.id)) {
            keep(level.now, entries_.at(byId.at(level.id)));
        } else if (isAnothers) {
            keep(level.now, old->second);
        }
    }
    for (const auto& [place, entry] : entries_) {
        if (!levelFiles_.contains(place.first) && folder_.exists(place.first) &&
            files_.contains(fileFor(place.first)))
            keep(place, entry);
    }
    for (const auto& [file, list] : lists) {
        plan.write(file, GameFile{{{DataNode::map().add("levels", list)}}}.text(),
                   {"Stackwright's own file, with each level's star thresholds. The game need not read it."});
        if (needsMeta && !files_.contains(file)) plan.guidOf(file);
    }
}

}  // namespace sw

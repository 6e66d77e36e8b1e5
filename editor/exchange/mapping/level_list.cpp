#include "exchange/mapping/level_list.h"

#include "exchange/mapping/counters.h"
#include "exchange/mapping/list_edits.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

DataNode referenceFor(StoredGame& game, const PlacedLevel& level, DataNode like) {
    const QString& file = level.address.file;
    if (!like.isReference()) {
        const QString text = QString::fromStdString(like.text);
        const QString name =
            text.endsWith("." + QFileInfo(file).suffix()) ? QFileInfo(file).fileName() : fileNameOf(file);
        const QString folder = QFileInfo(game.project().pathOf(file)).absolutePath();
        const auto depth = static_cast<int>(text.count('/'));
        like.text = ((depth > 0 ? folder.section('/', -depth) + "/" : "") + name).toStdString();
        return like;
    }
    if (level.guid.empty())
        throw CannotStore(file.toStdString() + " has no .meta file, so no list can point at it");
    const std::shared_ptr<const GameFile> contents =
        game.project().file(game.levels()[level.source]->address.file);
    const GameFile::Document& document = contents->documents[level.address.document];
    // A list of prefabs points either at their scripts or at their game objects.
    const bool wantsObject = std::ranges::any_of(game.levels(), [&](const GameLevel* other) {
        const DataNode* owner = other->fields.at("m_GameObject.fileID");
        return owner && owner->text == like.children[0].text;
    });
    if (contents->isYaml)
        like.children[0].text = wantsObject && document.root.at("m_GameObject.fileID")
                                    ? document.root.at("m_GameObject.fileID")->text
                                    : document.id;
    if (DataNode* guid = like.at("guid")) guid->text = level.guid;
    return like;
}

}  // namespace

void rewriteLevelList(GameFile& contents, StoredGame& game, const Series& series, const LevelList& list,
                      const std::vector<PlacedLevel>& levels) {
    const DataNodes old = list.address.in(contents).children;
    const std::set<int> members(series.levels.begin(), series.levels.end());
    std::map<int, const DataNode*> entries;
    std::vector<const DataNode*> before;
    std::vector<bool> isSlot;
    for (std::size_t index = 0; index < old.size(); ++index) {
        const int level = list.levels[index];
        const bool isFirst = members.contains(level) && entries.emplace(level, &old[index]).second;
        if (isFirst) before.push_back(&old[index]);
        // A level that is played twice stays where it comes again, unless it leaves the game.
        isSlot.push_back(
            isFirst || (members.contains(level) && std::ranges::none_of(levels, [&](const PlacedLevel& each) {
                            return !each.isNew && each.source == level;
                        })));
    }
    DataNodes now;
    for (const PlacedLevel& level : levels)
        now.push_back(entries.contains(level.source) ? *entries.at(level.source) : *before.back());
    DataNodes references;
    std::vector<Counters::Member> counted;
    for (std::size_t place = 0; place < now.size(); ++place) {
        const bool isListed = !levels[place].isNew && entries.contains(levels[place].source);
        const DataNode& own = *now[place].at(list.entry);
        references.push_back(isListed ? own : referenceFor(game, levels[place], own));
        counted.push_back({&now[place], !isListed});
    }
    const Profile unmapped;
    Counters(unmapped).renumber(before, counted, false, true);
    for (std::size_t place = 0; place < now.size(); ++place)
        now[place].at(list.entry)->set(references[place]);
    refillList(contents, list.address, isSlot, std::move(now));
}

}  // namespace sw

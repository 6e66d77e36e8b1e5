#include "exchange/mapping/stored_game.h"

#include "exchange/mapping/game_mapping.h"
#include "exchange/mapping/order_guess.h"
#include "support/files/text_file.h"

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
    if (stored_.empty())
        throw FileError(plan.folder.path(),
                        "no level of the profile's game is in this folder; a profile reads and "
                        "changes the game's own files" +
                            (broken_.empty() ? "" : ". " + broken_.begin()->second));
    for (const GameLevel& level : stored_) levels_.push_back(&level);
    series_ = seriesIn(profile.levelOrder ? *profile.levelOrder : findLevelOrder(project_, levels_), project_,
                       levels_);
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
        files_.insert(file);
        try {
            examples_.add(
                profile_.game().examplesIn(profile_, stored_.emplace_back(std::move(level)).fields));
        } catch (const FormatError&) {
            // It is reported if the pack has this level.
            continue;
        }
    }
}

bool StoredGame::isOfAnotherForm(const QString& file) const {
    if (broken_.contains(file)) throw FileError(broken_.at(file));
    return !files_.contains(file) && QFileInfo(project_.pathOf(file)).isFile();
}

}  // namespace sw

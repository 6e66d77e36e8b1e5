#pragma once

#include <stop_token>

#include <QStringList>

#include "exchange/mapping/game_project.h"
#include "exchange/rules/rules_found.h"

namespace sw {

/// One file, or pasted text, as it was found.
struct ImportSource {
    /// For messages.
    QString path;
    /// From the folder that was given, or else its name.
    QString file;
    std::string bytes;
    /// It was found in a folder, and so need not be a level.
    bool isFound = false;
    /// That folder is a game's project, so even a text in it is the game's and no author's own.
    bool isInAGame = false;
    /// For an asset, a prefab or JSON.
    std::shared_ptr<const GameFile> game;
    /// Why it cannot be read.
    QString error;
    std::shared_ptr<GameProject> project = std::make_shared<GameProject>();

    static ImportSource of(QString path, QString file, std::string bytes);
    /// Whether it has a game's own data, and no level that Stackwright wrote.
    bool isTheGames() const;
};

struct ImportSources {
    std::vector<ImportSource> files;
    /// Those that were given, for saying where their levels may be.
    std::vector<std::shared_ptr<GameProject>> folders;
    /// What the recordings among them show; null without any.
    std::shared_ptr<const RulesFound> recorded;

    /// Folders are searched through, in natural order.
    static ImportSources at(const QStringList& paths, const std::stop_token& stop = {});
};

/// Whether the studio opens it as it is: a level or a pack of ours, broken or not, or a folder of those.
bool isOurs(const QString& path);

}  // namespace sw

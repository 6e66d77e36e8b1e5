#pragma once

#include <set>

#include "exchange/mapping/guess.h"

namespace sw {

/// Files that may hold the levels of one game.
struct GameFiles {
    struct File {
        const GameProject* project;
        QString name;
        const GameFile* contents;
    };

    std::vector<File> files;
    /// The GUIDs of the scripts whose objects count, with an empty one for those that have none.
    std::set<std::string> scripts;
};

std::string scriptOf(const DataNode& root);
/// Where things are, and how lists are to be read, but not the colors' names, the capacity or the rules.
/// Nothing if they have no board. `given` are paths that the user has picked.
std::optional<Guess> guessProfile(const GameFiles& game, const std::map<Role, std::string>& given = {});

/// The table of goals by level that the file has, and the path to a row's goal.
std::optional<std::pair<LevelTable, std::string>> goalTableIn(const QString& file, const GameFile& contents);

}  // namespace sw

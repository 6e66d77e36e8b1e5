#pragma once

#include <set>

#include "exchange/mapping/game_project.h"

namespace sw {

/// The files of a project that point at some level files.
struct LevelUsers {
    /// By the user: the levels whose GUIDs it has, and those whose names it has.
    std::map<QString, std::set<QString>> byGuid;
    std::map<QString, std::set<QString>> byName;
    /// A scene or a prefab that overrides the elements of a prefab's list with levels; empty if none does.
    QString overriding;

    /// Searches the text of all assets, prefabs, scenes and JSON.
    static LevelUsers of(const GameProject& project, const QStringList& levelFiles);
    /// One that has its GUID, apart from these; empty if there is none.
    QString userOf(const QString& levelFile, const std::set<QString>& apartFrom = {}) const;
};

/// Empty for a file without a `.meta`.
std::string guidOfFile(const GameProject& project, const QString& file);

/// Tells which files a game's code can load by their names.
class NameLoading {
public:
    explicit NameLoading(const GameProject& project);

    /// Whether it lies where Unity can, and a script spells out its folder or the start of its name.
    bool reaches(const QString& file) const;

private:
    const GameProject& project_;
    /// The string literals of the scripts that ship, read when they are first needed.
    mutable std::optional<QString> literals_;
};

}  // namespace sw

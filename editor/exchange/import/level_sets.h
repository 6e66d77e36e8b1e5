#pragma once

#include <vector>

#include <QStringList>

namespace sw {

/// Levels that belong together, such as a world or the dailies.
struct LevelSet {
    QString name;
    /// Other names that it answers to.
    QStringList aliases;
    int levels = 0;
    bool isTaken = true;
    /// The game's lists leave its levels out.
    bool isUnlisted = false;

    bool isCalled(const QString& word) const {
        return (aliases + QStringList{name}).contains(word, Qt::CaseInsensitive);
    }
};

/// Where one level is.
struct SetMember {
    QString file;
    /// In a file of several lists.
    QString list;
    /// Whether its file is a list of levels.
    bool isOneOfMany = false;
    /// Levels of different kinds are never in one set.
    int kind = 0;
};

/// By folder, and in a folder by what the files' names have before their numbers. `setOf` gets each member's
/// set.
std::vector<LevelSet> setsOf(const std::vector<SetMember>& members, std::vector<std::size_t>& setOf);
/// Whether two files are in one folder and differ only in their numbers.
bool areOfOneSeries(const QString& first, const QString& second);

}  // namespace sw

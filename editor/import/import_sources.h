#pragma once

#include <map>

#include <QStringList>

#include "mapping/game_file.h"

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
    /// For an asset, or JSON that is not one of our levels.
    std::optional<GameFile> game;
    /// Why it cannot be read.
    QString error;

    static ImportSource of(QString path, QString file, std::string bytes);
};

struct ImportSources {
    std::vector<ImportSource> files;
    /// By value, from a ColorType.cs among them.
    std::map<std::string, std::string> enumNames;

    /// Folders are searched through, in natural order.
    static ImportSources at(const QStringList& paths);
};

/// Whether the JSON is meant as a level in our own format.
bool isOurLevel(const DataNode& root);

/// Whether the studio opens it as it is: a level or a pack of ours, broken or not, or a folder of those.
bool isOurs(const QString& path);

}  // namespace sw

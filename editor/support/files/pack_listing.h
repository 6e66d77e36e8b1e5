#pragma once

#include <QString>
#include <QStringList>

#include "base/problem.h"
#include "level/pack_format.h"

namespace sw {

inline constexpr const char* kManifestName = "pack.json";
inline constexpr const char* kPlayersFolder = "players";

/// The levels that a path stands for, without reading them.
struct PackListing {
    enum class Form { Pack, Folder, SingleLevel };

    Form form = Form::Pack;
    QString folder;
    /// Made up for the forms that have no `pack.json`.
    PackManifest manifest;
    /// Why files of its `players` folder were left out. The pack opens without them.
    QStringList playersErrors;

    QString pathOf(const std::string& level) const;
    QString manifestPath() const { return pathOf(kManifestName); }
};

/// `path` is a level, a `pack.json`, or a folder with or without one. Throws FileError.
PackListing listPack(const QString& path);

/// The pack that lists a level's file, from that folder or the one above, and the level's index in it. Throws
/// FileError.
std::optional<std::pair<PackListing, int>> packAround(const QString& level);

/// 2 before 10.
void sortNaturally(QStringList& names);

/// The level files in a pack's folder that it neither lists nor has deleted on purpose, as paths from there.
std::vector<std::string> unlistedLevels(const PackListing& pack);

inline constexpr std::string_view kUnlistedCode = "unlisted-level";
Problem unlistedLevel(const PackListing& pack, const std::string& file);

}  // namespace sw

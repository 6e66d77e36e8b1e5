#pragma once

#include <QString>

#include "rules/pack.h"

namespace sw {

struct PlayerData {
    /// By the level's index.
    std::map<int, PlayerRecord> records;
    /// Rows about levels that the pack does not have, and the first of them.
    int strangers = 0;
    QString firstStranger;

    /// Such as "Read the figures of 12 levels."
    QString summary() const;
    /// Replaces what the pack had.
    void storeIn(PackManifest& manifest) const;
};

/// A spreadsheet of level (id or number), attempts, wins and, if it has them, moves. `ids` has one for each
/// level of the pack. Throws FileError.
PlayerData loadPlayerData(const QString& path, const std::vector<std::string>& ids);

}  // namespace sw

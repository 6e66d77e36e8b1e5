#pragma once

#include <QString>

#include "jobs/level_facts.h"

namespace sw {

struct PlayerData {
    /// By the level's index.
    std::map<int, PlayerRecord> records;
    /// Rows about levels that the pack does not have, and the first of them.
    int strangers = 0;
    QString firstStranger;
    /// A sentence, if numbers were taken for places in a pack whose names count otherwise.
    QString doubt;

    bool needsSaying() const { return strangers > 0 || !doubt.isEmpty(); }
    /// Such as "Read the figures of 12 levels."
    QString summary() const;
    /// Replaces what the pack had. Figures that it had already stay those of the version that was played.
    void storeIn(PackManifest& manifest) const;
};

/// A spreadsheet of level (id, name or number), attempts, wins and, if it has them, moves. Each of the pack's
/// levels must have been read. Throws FileError.
PlayerData loadPlayerData(const QString& path, const PackManifest& manifest, const PackFacts& facts);

}  // namespace sw

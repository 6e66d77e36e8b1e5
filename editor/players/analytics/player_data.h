#pragma once

#include <stop_token>

#include "players/analytics/level_names.h"

namespace sw {

/// Hears of the share of the bytes that has been read.
using ReadProgress = std::function<void(double)>;

/// Adds the files up; one that is given twice counts once. Throws FileError.
FigureList readFigures(const std::vector<PlayersFile>& files, const ReadProgress& progress = {},
                       const std::stop_token& stop = {});

/// Figures that have met the levels of a pack.
struct PlayerData {
    /// Throws FileError for a match that is in trouble, or if none has a level.
    PlayerData(const FigureList& figures, const Matches& matches, const LevelSummaries& summaries);

    /// By the level's index.
    std::map<int, PlayerRecord> records;
    /// Entries about levels that the pack does not have, and the first of them.
    int strangers = 0;
    QString firstStranger;
    QString doubt;

    bool needsSaying() const { return strangers > 0 || !doubt.isEmpty(); }
    /// Such as "Read the figures of 12 levels."
    QString summary() const;
    /// Replaces what the pack had. Figures that it had already stay those of the version that was played.
    void storeIn(PackManifest& manifest) const;
};

/// All of that, with the columns guessed. Throws FileError.
PlayerData loadPlayerData(const QStringList& paths, const PackManifest& manifest,
                          const LevelSummaries& summaries, Numbering numbering = Numbering::Guess,
                          const ReadProgress& progress = {});

}  // namespace sw

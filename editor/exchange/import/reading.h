#pragma once

#include "exchange/import/import_sources.h"
#include "exchange/import/imported_level.h"

namespace sw {

inline constexpr const char* kNoBoard =
    "no list of containers or cells was found in it; a profile can say where they are";

/// What one file gave.
struct Reading {
    /// Beside the games' own indices.
    enum Kind { Typed = -1, OurAsset = -2, Ours = -3, Unlisted = -4, Recorded = -5 };

    const ImportSource* source = nullptr;
    int kind = Ours;
    std::vector<ImportedLevel> levels;
    /// For each level: its number in the game, and its list's name.
    std::vector<std::optional<int>> numbers;
    QStringList lists;
    /// A file of many levels may have one beside them.
    QString error;
    /// No list of the game's has it.
    bool isUnlisted = false;
};

/// Takes the levels and the errors from the files that only lie among a game's levels, and returns their
/// names. `boardKeys` are words that every level's file has.
QStringList passOverStrays(std::vector<Reading>& readings, const std::vector<std::string>& boardKeys);

}  // namespace sw

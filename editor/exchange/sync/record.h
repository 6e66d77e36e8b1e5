#pragma once

#include <map>
#include <string>
#include <vector>

#include "pack/analysis/game_pars.h"
#include "support/files/pack_listing.h"

namespace sw {

/// One level as the pack and the game had it when they last agreed.
struct AgreedLevel {
    /// Its file in the pack; empty for a level of the game's that the pack has never had.
    std::string level;
    std::string id;
    std::string name;
    std::string chapter;
    /// Of what the game can hold of it.
    std::string print;

    /// Where the game had it when it was last seen, by a path from the record's folder.
    QString file;
    int entry = 0;
    std::string guid;
    /// Empty for one that the game's lists leave out.
    std::string series;
    /// Of all its fields but those that count, when it was last seen.
    std::string digest;
    /// By then the game had changed it, and the pack has not taken that yet.
    bool isAhead = false;
    /// As it was agreed.
    std::string title;
    std::string gamePrint;
    /// Of the gameplay that the game has had since, and its par for that; 0 for none.
    std::string fingerprint;
    int par = 0;

    friend bool operator==(const AgreedLevel&, const AgreedLevel&) = default;
};

/// What a pack and one game's folder last agreed on. A record that is out of date only makes for more
/// questions. One that is newer than the pack would take the game's changes for the pack's to undo, so it is
/// never saved before the pack is.
struct SyncRecord {
    /// Its file in the pack's `sync` folder.
    QString name;
    /// "profile", "unity" or "json".
    std::string form;
    /// For a level that is exported alone, its file; empty for a pack.
    std::string owner;
    /// Absolute.
    QString folder;
    /// Only some of the game's files were imported, so the levels in the rest are not news.
    bool isPartial = false;
    /// Each series in its agreed order.
    std::vector<AgreedLevel> levels;
    /// What the theme last gave the game: colors by their names, or digests by files.
    std::map<std::string, std::string> looks;

    /// The same with its files named from another folder.
    SyncRecord seenFrom(const QString& other) const;
    friend bool operator==(const SyncRecord&, const SyncRecord&) = default;
};

/// The pars that the games have for levels that were exported or imported.
GamePars parsIn(const std::vector<SyncRecord>& records);

/// The pack's, one for each game. Throws FileError.
std::vector<SyncRecord> loadRecords(const PackListing& pack);
/// Throws FileError.
void saveRecord(const PackListing& pack, SyncRecord record);

/// Whether one of the two is the other, or lies inside it.
bool areNested(const QString& first, const QString& second);

}  // namespace sw

#pragma once

#include <QStringList>

#include "pack/analysis/level_summary.h"

namespace sw {

inline constexpr int kMostResultBytes = 4 << 20;

/// Whether it is what a shared page hands over, sound or not: its file, or text with its code in it.
bool holdsResults(const QByteArray& bytes);
bool fileHoldsResults(const QString& path);

/// Adds testers' results to those that a pack has. Each file or code is taken whole or not at all.
class ResultsImport {
public:
    /// The lists have an entry for each of the manifest's levels, which must have been read.
    ResultsImport(const PackManifest& manifest, const LevelSummaries& summaries,
                  std::vector<LevelSource> sources);

    void addFile(const QString& path);
    /// `name` is for messages.
    void add(const QString& name, const QByteArray& bytes);

    /// A sentence for each that was not taken.
    const QStringList& refusals() const { return refusals_; }
    int newGames() const { return tally_.replayed; }
    /// Such as "12 new games were replayed and count."
    QString summary() const;
    Testers testers() const { return Testers(testers_); }

private:
    struct Tally {
        int replayed = 0;
        int older = 0;
        int known = 0;
        int strangers = 0;
        int notes = 0;
    };

    std::optional<int> levelOf(const LevelVersion& version) const;
    /// These throw FormatError.
    void take(Tester sent);
    void takeGames(std::vector<TesterGame> games, Tester& kept, Tally& tally);

    std::vector<LevelVersion> levels_;
    std::vector<LevelSource> sources_;
    std::map<int, Level> loaded_;
    std::vector<Tester> testers_;
    std::size_t storedBytes_ = 0;
    Tally tally_;
    QStringList refusals_;
};

}  // namespace sw

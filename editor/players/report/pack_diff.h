#pragma once

#include <QVariant>

#include "pack/analysis/retention.h"
#include "support/files/pack_listing.h"

namespace sw {

/// One side of a comparison.
struct PackVersion {
    PackManifest manifest;
    std::vector<LevelSource> sources;
    SummaryFinder finder;

    /// As it is on disk.
    static PackVersion of(const PackListing& listing);
};

/// A level that differs between two versions of a pack.
struct LevelDiff {
    /// One that was both edited and moved counts as edited.
    enum class Change { Added, Removed, Moved, Edited };

    struct Field {
        /// Such as "optimalMoves" or "container 2".
        QString name;
        /// A number, text, or null.
        QVariant before;
        QVariant after;
    };

    Change change = Change::Edited;
    /// In the new version, unless it was removed.
    QString path;
    QString name;
    QString label;
    /// Null where that version lacks it.
    std::shared_ptr<const Level> before;
    std::shared_ptr<const Level> after;
    std::vector<Field> fields;
};

inline constexpr std::array kChangeNames{"added", "removed", "moved", "edited"};

struct PackDiff {
    /// In the new version's order, and then those that were removed.
    std::vector<LevelDiff> levels;
    /// Of files that cannot be read, which are left out.
    QStringList errors;
    /// By the forecast, in the old version and in the new; only if it was asked for and a level differs.
    std::optional<std::pair<PerStarter, PerStarter>> perStarter;
};

enum class DiffScope {
    Levels,
    WholePack,  ///< also what a starter does, for which the model must play every level
};

/// Pairs levels by id, by gameplay, by file and by name. One that others have only pushed along has not
/// moved. Both versions get one calibration and the same players' figures, the new one's first.
PackDiff diffOf(PackVersion before, PackVersion after, const Budget& budget,
                DiffScope scope = DiffScope::Levels);

/// Such as "Of 100 starters, 31 would finish the main line (before: 28). Each would make ..."
QString wordsFor(const PerStarter& before, const PerStarter& after);
/// Such as "win rate 62% → 48%".
QString wordsFor(const LevelDiff::Field& field);

}  // namespace sw

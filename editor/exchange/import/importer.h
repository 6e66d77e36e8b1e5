#pragma once

#include "exchange/import/import_options.h"
#include "exchange/import/import_sources.h"
#include "exchange/import/imported_level.h"
#include "exchange/import/level_sets.h"
#include "exchange/mapping/guess.h"
#include "exchange/sync/sides.h"
#include "search/budget.h"
#include "theme/theme.h"

namespace sw {

struct Import {
    std::vector<ImportedLevel> levels;
    /// On all of them: what was assumed, and why they have their rules.
    QStringList notes;
    QStringList warnings;
    /// The levels are those of each one's first choice.
    std::vector<ImportQuestion> questions;
    /// Null without a recording.
    std::shared_ptr<const RulesFound> recorded;
    /// All that were found, taken or not.
    std::vector<LevelSet> sets;
    /// Each names its file.
    std::vector<std::pair<QString, QString>> errorsByPath;
    /// If a game's own files were read: the one that reads most of the levels, and the first file that it is
    /// for.
    std::optional<Profile> profile;
    QString firstGameFile;
    /// The names of that game's files, keys and types.
    std::string words;
    /// That game's folder, or that of an export of ours, and all the levels in it. Null for anything else.
    std::shared_ptr<const GameProject> project;
    std::shared_ptr<const GameSide> game;
    /// Whether only some of its files were named.
    bool isPartial = false;
    /// Without their levels; none for a pack of one.
    std::vector<Chapter> chapters;

    /// The theme with the colors added that the levels have and it lacks, and with those of the game's
    /// palettes; nothing if that changes nothing.
    std::optional<Theme> themeFrom(Theme theme) const;
};

/// A game's assets or JSON, typed levels and our own, in any mix.
Import importLevels(const ImportSources& sources, const ImportOptions& options, const Budget& budget = {});

}  // namespace sw

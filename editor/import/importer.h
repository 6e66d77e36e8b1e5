#pragma once

#include "color/theme.h"
#include "import/game_import.h"

namespace sw {

struct ImportedLevel {
    /// It has a name and an id.
    Level level;
    QString path;
    /// What was assumed of this level, and what looks wrong with it.
    QStringList notes;
    QStringList warnings;
};

struct Import {
    std::vector<ImportedLevel> levels;
    /// On all of them: what was assumed, and why they have their rules.
    QStringList notes;
    /// Each names its file.
    std::vector<std::pair<QString, QString>> errorsByPath;
    /// If a game's own files were read.
    std::optional<Profile> profile;

    /// The theme with the colors added that the levels have and it lacks, and with those of the game's
    /// palettes; nothing if that changes nothing.
    std::optional<Theme> themeFrom(Theme theme) const;
};

/// A game's assets or JSON, typed levels and our own, in any mix.
Import importLevels(const ImportSources& sources, const ImportOptions& options, const Budget& budget = {});

}  // namespace sw

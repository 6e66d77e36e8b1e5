#pragma once

#include "import/import_sources.h"
#include "import/typed_level.h"
#include "mapping/profile.h"
#include "search/budget.h"

namespace sw {

/// What the user says; it comes before a profile or a guess.
struct ImportOptions : TypedOptions {
    std::optional<Profile> profile;
    /// Empty containers to add to each sort level.
    int spares = 0;
    std::optional<sort::MoveRule> move;
    std::optional<sort::WinRule> win;
};

/// The levels in a game's own files. Throws nothing: what fails is left for `read` to report.
class GameImport {
public:
    /// `notes` gets what was assumed, and why the levels have their rules.
    GameImport(const ImportSources& sources, const ImportOptions& options, const Budget& budget,
               QStringList& notes);

    /// Nothing if no file looks like a level.
    const std::optional<Profile>& profile() const { return profile_; }

    bool isALevel(const DataNode& root) const;

    /// With each its number in the game, if it has one. Empty for a file that is something else. Throws
    /// FormatError.
    std::vector<std::pair<Level, std::optional<int>>> read(const ImportSource& source) const;

private:
    /// Those of all files that can be read.
    std::vector<Level> readAll() const;

    void settleOrder(QStringList& notes);
    void nameColors();
    void settleRules(const ImportOptions& options, const Budget& budget, QStringList& notes);

    const ImportSources& sources_;
    std::optional<Profile> profile_;
};

}  // namespace sw

#pragma once

#include "exchange/import/import_options.h"
#include "exchange/import/import_sources.h"
#include "exchange/import/imported_level.h"
#include "exchange/mapping/guess.h"

namespace sw {

struct Import;

/// The levels that were typed, in any number of files. What one file shows of their order holds for all.
class TypedImport {
public:
    TypedImport(const ImportSources& sources, const ImportOptions& options);

    /// Throws FormatError.
    std::vector<ImportedLevel> levelsOf(const ImportSource& source) const;
    /// Gives all of them their rules, and says what was assumed. A game's own texts get questions for that.
    void settle(const std::vector<ImportedLevel*>& levels, Import& import) const;

private:
    void ask(const std::vector<ImportedLevel*>& levels, Import& import, bool areRulesOpen) const;

    const ImportOptions& options_;
    const RulesFound* recorded_;
    bool isTopFirstShown_ = false;
    /// Of the first text that does not show its order: whether it is taken as top first.
    std::optional<bool> assumedTopFirst_;
};

/// Whether a text that was found among a game's other files can only be a level.
bool isSurelyALevel(const ImportedLevel& typed);

}  // namespace sw

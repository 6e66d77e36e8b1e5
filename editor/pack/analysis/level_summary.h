#pragma once

#include <cmath>

#include "pack/analysis/game_pars.h"
#include "pack/analysis/result_cache.h"
#include "review/flags.h"
#include "review/level_contents.h"
#include "review/likeness.h"

namespace sw {

/// How much is known of a level; each comes with those before it.
enum class Depth { Unread, Read, Assessed, Played, Measured };

/// What is known of one level of a pack. A level that cannot be read or played has nothing more to wait for.
struct LevelSummary {
    Depth depth = Depth::Unread;
    QString name;
    /// Why it cannot be opened.
    QString error;
    /// Which of Level's alternatives it is.
    std::size_t game = 0;
    /// A digest of its canonical form.
    QByteArray form;
    std::string fingerprint;
    std::string id;
    StarOverride stars;
    ReviewStatus status = ReviewStatus::Open;
    QString note;
    bool isPinned = false;
    std::vector<std::string> colors;
    std::optional<int> par;
    bool hasCells = false;
    bool hidesItems = false;
    std::optional<int> timeLimit;
    /// What an import made up or left open.
    std::vector<std::string> assumed;
    /// The animations of the theme under which it was worked out.
    Feel feel;
    /// The game's own file, for an imported level.
    QString gameFile;
    LevelContents contents;
    Likeness likeness;

    std::optional<LevelFigures> figures;
    std::vector<Problem> problems;
    /// Whether any of it was worked out, and not found in the cache.
    bool wasComputed = false;
};

using LevelSummaries = std::vector<std::shared_ptr<const LevelSummary>>;

struct LevelSource {
    QString path;
    /// Stands in for the file, if it is there.
    std::shared_ptr<const Level> unsaved;

    /// Throws FileError.
    Level load() const;
};

/// What of a pack bears on its levels' summaries.
struct SummaryFinder {
    std::shared_ptr<const Theme> theme = std::make_shared<const Theme>(defaultTheme());
    StarRule stars;
    std::optional<Economy> economy;
    HintKind hint = HintKind::Guided;
    /// As `Calibration::thinking`.
    double thinking = 1;
    std::uint64_t seed = kModelSeed;
    /// For one level. A search that runs short of memory ends otherwise, so this keys the cache.
    std::size_t memoryBytes = Budget().memoryBytes;
    /// For one level's search, and then for the model's games.
    double searchSeconds = HUGE_VAL;
    double botSeconds = HUGE_VAL;
    /// False where the solution is not needed: any win of a dealt level's one deal then does, if it raises no
    /// flag.
    bool shortensDeals = true;
    ResultCache cache;
    /// They take the place of the pars that the levels were imported with. May be null.
    std::shared_ptr<const GamePars> pars;

    Pace pace() const { return {theme->feel, thinking}; }
    static SummaryFinder forPack(const PackManifest& manifest, std::shared_ptr<const Theme> theme);
    /// Works out what the cache lacks up to `depth`, and looks the rest up.
    LevelSummary summaryOf(const LevelSource& source, Depth depth, const std::stop_token& stop = {}) const;
};

}  // namespace sw

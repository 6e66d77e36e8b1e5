#pragma once

#include "base/outline.h"
#include "pack/analysis/level_summary.h"
#include "review/chance.h"
#include "review/curve.h"
#include "review/flags.h"
#include "review/funnel.h"
#include "review/measured.h"

namespace sw {

struct ReviewRow {
    int index = 0;
    Slot slot;
    QString file;
    std::shared_ptr<const LevelSummary> summary;
    Skills skills;
    /// The predicted one, for the pack's players at this place.
    std::optional<double> winRate;
    Interval interval;
    /// Of an average attempt.
    std::optional<double> seconds;
    /// Nothing for a variant.
    std::optional<Retention> retention;
    /// If its chapter has a curve.
    std::optional<double> targetWinRate;
    /// Errors first.
    std::vector<Flag> flags;
    std::optional<Measured> measured;
    /// For a level with arms: whether their funnels differ beyond chance, if they have any.
    std::optional<bool> funnelsDiffer;
    /// Without the testers' names, for what leaves the studio; and with them.
    QStringList testerNotes;
    QStringList signedNotes;

    QString label() const { return QString::fromStdString(slot.label()); }
    /// Such as "12. Big Bang".
    QString title() const { return label() + ". " + summary->name; }
    std::optional<StarThresholds> stars() const {
        return summary->figures ? summary->figures->stars : std::nullopt;
    }
    std::optional<StarBaseline> best() const {
        return summary->figures ? summary->figures->baseline : std::nullopt;
    }
    /// Those that players meet: a game gives three stars for its par, unless the level has a threshold of its
    /// own.
    std::optional<StarThresholds> starsInTheGame() const;
    /// Their attempts and wins as the producer counts them; null without any.
    const PlayerRecord* players() const {
        return measured && measured->counted.attempts > 0 ? &measured->counted : nullptr;
    }
    bool arePlayersOutdated() const { return measured && measured->isOutdated; }
    /// Null unless they are of the level as it is.
    const PlayerRecord* currentPlayers() const { return arePlayersOutdated() ? nullptr : players(); }
    /// Nothing unless enough have played the level as it is.
    std::optional<double> measuredWinRate() const;
    /// What players have shown counts for more than a prediction.
    std::optional<double> knownWinRate() const { return measuredWinRate() ? measuredWinRate() : winRate; }
    /// Of those who start it as it is.
    std::optional<double> measuredLoss() const {
        return measured && !measured->isOutdated ? measured->lost : std::nullopt;
    }
    /// The share of all starters who get to it, and who leave at it: as measured, and else by the forecast.
    double knownReach() const;
    double knownLoss() const;
    /// Null until the model has played the level.
    const ModelRuns* runs() const {
        return summary->figures && summary->figures->runs ? &*summary->figures->runs : nullptr;
    }
    std::optional<Histogram> wins() const;
    /// Of the wins, with one, two and three stars.
    std::optional<std::array<double, 3>> starShares() const;
    /// Those for the usual shares. Nothing without a win.
    std::optional<StarThresholds> suggestedStars() const;
    std::optional<double> lossProgress() const {
        return winRate ? runs()->lossProgress(skills) : std::nullopt;
    }
    /// For each player who passes, with the attempts that were lost.
    std::optional<double> minutes() const {
        return seconds && retention ? std::optional(*seconds * retention->attemptsToPass / 60) : std::nullopt;
    }
    /// If the pack has an economy.
    std::optional<double> helpedWinRate() const;
    std::optional<double> adsPerAttempt() const;

    /// What face-down items cost the model.
    struct Price {
        /// In an average win.
        std::optional<double> moves;
        double winRate = 0;
    };
    std::optional<Price> priceOfNotKnowing() const;
    bool hasError() const { return !flags.empty() && flags.front().severity == Severity::Error; }
};

/// The lists have one entry for each of the chapter's levels, without variants.
struct ChapterReview {
    QString name;
    bool isSideTrack = false;
    /// Indices of rows.
    std::vector<int> levels;
    /// As predicted, and with the measured ones in their place.
    Difficulties difficulties;
    Difficulties knownDifficulties;
    /// In percent of attempts lost. Empty without a curve.
    std::vector<double> targets;
    std::vector<bool> pinned;
    std::vector<FunnelStep> funnelSteps;
    /// For a player who passes all of its levels that have a win rate.
    double minutes = 0;
    /// The players as they come to the chapter.
    Funnel arrival{Calibration()};

    /// The share of all starters who would get to each of these levels in place of its own, and past the
    /// last.
    std::vector<double> reachOver(const std::vector<FunnelStep>& others) const;
};

/// For each level, an earlier one that it nearly repeats.
using Twins = std::vector<std::optional<int>>;
Twins twinsIn(const PackManifest& manifest, const LevelSummaries& summaries);

/// A pack as a producer sees it. The window and the report both show this.
struct PackReview {
    PackReview() = default;
    PackReview(const PackManifest& manifest, const LevelSummaries& summaries, const Twins& twins);
    PackReview(const PackManifest& manifest, const LevelSummaries& summaries)
        : PackReview(manifest, summaries, twinsIn(manifest, summaries)) {}

    std::vector<ReviewRow> rows;
    std::vector<ChapterReview> chapters{ChapterReview()};
    Calibration calibration;
    bool hasEconomy = false;
    bool hasStars = true;
    /// The rows on which nearly all wins get the same stars, if that is so of much of the pack.
    std::vector<int> sameStars;
    bool hasPlayers = false;
    FigureSets imports;
    Counting counting;

    /// The one that most levels show; null if none does.
    const FigureSet* mainSet() const;
    /// Fitted to the players' figures, in the order in which they were played. Nothing if there are too few.
    std::optional<Calibration> calibrated() const;
    /// With the time to think that fits the durations of players and testers, if there are any.
    Calibration withPaceFitted(Calibration fit) const;
    /// The last level of the main line; null if there is none.
    const ReviewRow* lastRow() const;
    /// In points, over all levels that have a target.
    std::optional<double> missOfTargets() const;
};

std::vector<LevelVersion> versionsOf(const PackManifest& manifest, const LevelSummaries& summaries);

/// The pack's players, as they are at that slot. The feel matters where they are to play a level with a
/// timer.
Audience audienceAt(const PackManifest& manifest, const Slot& slot, const Feel& feel = {});

/// Works on every level, as many at once as the budget has memory for. `advance` is called for each, in
/// order.
LevelSummaries measurePack(const std::vector<LevelSource>& sources, const SummaryFinder& finder,
                           const Budget& budget, const std::function<void()>& advance,
                           Depth depth = Depth::Measured);

}  // namespace sw

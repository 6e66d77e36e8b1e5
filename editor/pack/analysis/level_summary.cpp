#include "pack/analysis/level_summary.h"

#include "analysis/solve.h"
#include "level/pack_format.h"
#include "pack/analysis/cache_entry.h"
#include "support/files/file_error.h"
#include "support/files/level_file.h"

namespace sw {

namespace {

LevelSummary writtenSummaryOf(const Level& level, const QString& path) {
    const LevelInfo& info = infoOf(level);
    const std::string fingerprint = fingerprintOf(level);
    return {.depth = Depth::Read,
            .name = displayNameOf(level, path),
            .game = level.index(),
            .form = formDigestOf(level),
            .fingerprint = fingerprint,
            .id = info.id,
            .stars = info.stars,
            .status = statusOf(info.review, fingerprint),
            .note = QString::fromStdString(info.review.note),
            .isPinned = info.isPinned,
            .colors = info.palette.names(),
            .par = importedParOf(level),
            .hasCells = factsOf(level).hasCells,
            .hidesItems = hidesItems(level),
            .timeLimit = info.timeLimit,
            .assumed = info.origin ? info.origin->assumed : std::vector<std::string>(),
            .gameFile = info.origin ? QString::fromStdString(info.origin->file) : "",
            .contents = contentsOf(level),
            .likeness = Likeness(level)};
}

void takeParFrom(const GamePars& pars, Level& level) {
    const auto found = pars.empty() ? pars.end() : pars.find({infoOf(level).id, fingerprintOf(level)});
    if (found == pars.end()) return;
    const std::string board = boardPrintOf(level);
    std::optional<Origin>& origin = infoOf(level).origin;
    if (!origin) origin.emplace();
    origin->par = found->second;
    origin->board = board;
}

double secondsBetween(Budget::Clock::time_point start, Budget::Clock::time_point end) {
    return std::chrono::duration<double>(end - start).count();
}

/// A win from a brief search, if a longer one could find no other fault with the level.
std::optional<SolveResult> quickWinOf(const Level& level, Budget budget) {
    constexpr std::uint64_t kPartsOfTheEffort = 100;
    budget.effort /= kPartsOfTheEffort;
    const LevelInfo& info = infoOf(level);
    const SolveResult result = solve(level, budget);
    const auto allowsIt = [&](std::optional<int> moves) { return !moves || moves >= result.moves(); };
    const bool settlesAll = result.hasWin() && !info.optimalMoves && allowsIt(info.moveLimit) &&
                            allowsIt(info.stars.three) && allowsIt(info.stars.two) &&
                            allowsIt(importedParOf(level));
    return settlesAll ? std::optional(result) : std::nullopt;
}

QByteArray keyOf(const Pace& pace) {
    QByteArray key = " " + QByteArray::number(pace.thinking, 'g', 17) + " " +
                     QByteArray::number(static_cast<int>(pace.feel.skin));
    for (const TimingSetting& timing : kTimingSettings)
        key += " " + QByteArray::number(timing.millisecondsIn(pace.feel.timings));
    return key;
}

/// One level's results, each as an empty cache would give it under the same limits.
class CachedResults {
public:
    CachedResults(const SummaryFinder& finder, const Level& level, Depth depth, const std::stop_token& stop)
        : finder_(finder),
          level_(level),
          depth_(depth),
          budget_{.memoryBytes = finder.memoryBytes, .stop = stop},
          key_(ResultCache::keyOf(level) + QByteArray::number(qulonglong{finder.memoryBytes}) +
               (infoOf(level).timeLimit ? keyOf(finder.pace()) : "")) {}

    bool wasComputed() const { return wasComputed_; }

    /// The search and the stars.
    std::optional<LevelFigures> assessed() {
        const Budget budget = withFixedEffort(budget_.within(finder_.searchSeconds), level_);
        const auto search = [&] {
            return obtain(Depth::Assessed, "search", budget, [&] { return solve(level_, budget); });
        };
        const bool isDealt = dealsEachAttempt(level_) && !whyUnsearchable(level_);
        const std::optional<SolveResult> quick =
            isDealt && !finder_.shortensDeals ? quickWinOf(level_, budget) : std::nullopt;
        std::optional<SolveResult> result = quick ? quick : search();
        if (!result) return std::nullopt;
        LevelFigures figures{*result};
        figures.baseline = baselineOf(figures.result);
        forGames_ = budget_.within(finder_.botSeconds);
        if (isDealt) {
            const Budget forStars = forGames_.within(finder_.searchSeconds);
            const bool isTimed = infoOf(level_).timeLimit.has_value();
            std::optional<ModelRuns> runs =
                isTimed ? obtain(Depth::Assessed, "untimed", forStars,
                                 [&] { return modelRunsOf(withoutTimer(level_), forStars); })
                        : modelRuns(Depth::Assessed, kModelSeed, forStars);
            if (!runs) return std::nullopt;
            // Without a win of the model's, the stars follow the solver's.
            if (quick && runs->winRate({}) == 0) figures.result = search().value_or(*quick);
            figures.baseline = dealtBaselineOf(*runs, figures.result);
            if (runs->runs() < kModelRuns) {
                figures.result.limit = Limit::Time;
            } else if (finder_.seed == kModelSeed && !isTimed) {
                figures.runs = std::move(runs);
            }
        }
        figures.stars = thresholdsFor(infoOf(level_).stars, figures.baseline, finder_.stars);
        return figures;
    }

    /// The model's games, and what follows from them. Returns how far that got.
    Depth addGames(LevelFigures& figures) {
        const Budget& budget = forGames_;
        if (!figures.runs) figures.runs = modelRuns(Depth::Played, finder_.seed, budget);
        if (figures.runs && figures.runs->runs() < kModelRuns) figures.runs.reset();
        if (!figures.runs) return Depth::Assessed;

        bool isWhole = true;
        const auto add = [&](auto& part, const QByteArray& kind, auto compute) {
            part =
                obtain(Depth::Measured, kind + QByteArray::number(qulonglong{finder_.seed}), budget, compute);
            if (budget.exceededBy() != Limit::None) part.reset();
            isWhole &= part.has_value();
        };
        if (hidesItems(level_))
            add(figures.faceUpRuns, "face up",
                [&] { return faceUpRunsOf(level_, budget, finder_.pace(), finder_.seed); });
        if (finder_.economy) {
            PackManifest help;
            help.hint = finder_.hint;
            help.economy = finder_.economy;
            const std::string rules = writeManifest(help);
            add(figures.helped, "helped" + QByteArray::fromStdString(rules), [&] {
                return playWithHelp(level_, *figures.runs, *finder_.economy, finder_.hint,
                                    {.seed = finder_.seed, .pace = finder_.pace()}, budget);
            });
        }
        std::optional<bool> needsBooster;
        if (figures.result.status == SolveStatus::Unsolvable && !dealsEachAttempt(level_))
            add(needsBooster, "boosted", [&] { return winsWithBoosters(level_, budget); });
        figures.needsBooster = needsBooster.value_or(false);
        return isWhole ? Depth::Measured : Depth::Played;
    }

private:
    std::optional<ModelRuns> modelRuns(Depth needed, std::uint64_t seed, const Budget& budget) {
        return obtain(needed, "runs" + QByteArray::number(qulonglong{seed}), budget,
                      [&] { return modelRunsOf(level_, budget, finder_.pace(), seed); });
    }

    template <class Compute, class Result = std::invoke_result_t<Compute>>
    std::optional<Result> obtain(Depth needed, const QByteArray& kind, const Budget& budget,
                                 Compute compute) {
        const Budget::Clock::time_point start = Budget::Clock::now();
        const double allowed = secondsBetween(start, budget.deadline);
        auto entry = CacheEntry<Result>::of(finder_.cache.find(key_ + kind));
        if (entry && entry->seconds < allowed) return std::move(entry->result);
        if (depth_ < needed) return std::nullopt;
        entry = {compute(), secondsBetween(start, Budget::Clock::now())};
        wasComputed_ = true;
        if (entry->seconds < allowed && !budget.stop.stop_requested())
            finder_.cache.store(key_ + kind, entry->bytes());
        return std::move(entry->result);
    }

    const SummaryFinder& finder_;
    const Level& level_;
    Depth depth_;
    Budget budget_;
    QByteArray key_;
    /// Its time runs from the end of the search.
    Budget forGames_;
    bool wasComputed_ = false;
};

}  // namespace

Level LevelSource::load() const {
    return unsaved ? *unsaved : loadLevel(path);
}

SummaryFinder SummaryFinder::forPack(const PackManifest& manifest, std::shared_ptr<const Theme> theme) {
    return {std::move(theme), manifest.stars, manifest.economy, manifest.hintKind(),
            manifest.calibration.thinking};
}

LevelSummary SummaryFinder::summaryOf(const LevelSource& source, Depth depth,
                                      const std::stop_token& stop) const {
    Level level;
    try {
        level = source.load();
    } catch (const FileError& error) {
        return {.depth = Depth::Measured,
                .name = fileNameOf(source.path),
                .error = error.what(),
                .problems = {{Severity::Error, "unreadable", error.what()}}};
    }
    if (pars) takeParFrom(*pars, level);
    LevelSummary summary = writtenSummaryOf(level, source.path);
    summary.feel = theme->feel;
    CachedResults results(*this, level, depth, stop);
    summary.figures = results.assessed();
    if (summary.figures) {
        summary.problems = findProblems(level, *summary.figures, *theme);
        summary.depth = whyUnsearchable(level) ? Depth::Measured : results.addGames(*summary.figures);
        if (summary.depth < depth)
            summary.problems.push_back(
                {Severity::Warning, "unstudied", "The model's games did not finish within the time limit."});
    }
    summary.wasComputed = results.wasComputed();
    return summary;
}

}  // namespace sw

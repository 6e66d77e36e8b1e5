#include "jobs/level_facts.h"

#include "files/file_error.h"
#include "files/level_file.h"
#include "jobs/cache_entry.h"
#include "jobs/form_digest.h"
#include "level/pack_format.h"

namespace sw {

namespace {

LevelFacts writtenFactsOf(const Level& level, const QString& path) {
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
            .hidesItems = hidesItems(level),
            .gameFile = info.origin ? QString::fromStdString(info.origin->file) : "",
            .contents = contentsOf(level),
            .likeness = Likeness(level)};
}

double secondsBetween(Budget::Clock::time_point start, Budget::Clock::time_point end) {
    return std::chrono::duration<double>(end - start).count();
}

/// One level's results, each as an empty cache would give it under the same limits.
class CachedResults {
public:
    CachedResults(const FactFinder& finder, const Level& level, Depth depth, const std::stop_token& stop)
        : finder_(finder),
          level_(level),
          depth_(depth),
          budget_{.memoryBytes = finder.memoryBytes, .stop = stop},
          key_(ResultCache::keyOf(level) + QByteArray::number(qulonglong{finder.memoryBytes})) {}

    void addAssessment(LevelFacts& facts) const {
        const Budget budget = withFixedEffort(budget_.within(finder_.searchSeconds), level_);
        // Where each attempt is dealt anew, the bot that gives the baseline has only half of the time.
        const double stretch = dealsEachAttempt(level_) ? 2 : 1;
        facts.assessment = obtain(facts, Depth::Assessed, "assessment", budget, stretch, [&] {
            Level plain = level_;
            infoOf(plain).stars = {};
            return assess(plain, budget);
        });
    }

    void addBots(LevelFacts& facts) const {
        const Budget budget = budget_.within(finder_.botSeconds);
        const SolveResult& solved = facts.assessment->result;
        const QByteArray seed = QByteArray::number(qulonglong{finder_.seed});
        facts.runs = obtain(facts, Depth::Played, "crowd" + seed, budget, 1,
                            [&] { return modelRunsOf(level_, budget, finder_.seed); });
        if (budget.exceededBy() != Limit::None) facts.runs.reset();
        const QByteArray kind = (solved.status == SolveStatus::Unsolvable ? "unsolvable" : "study") + seed;
        facts.metrics = obtain(facts, Depth::Measured, kind, budget, 1,
                               [&] { return measureLevel(level_, solved, finder_.seed, budget); });
        if (budget.exceededBy() != Limit::None) facts.metrics.reset();
        if (!finder_.economy) return;
        PackManifest rules;
        rules.hint = finder_.hint;
        rules.economy = finder_.economy;
        const QByteArray help = QByteArray::fromStdString(writeManifest(rules));
        facts.helped = obtain(facts, Depth::Measured, "helped" + seed + help, budget, 1, [&] {
            return playWithHelp(level_, *finder_.economy, finder_.hint, reviewRunsOf(BotKind::Casual),
                                finder_.seed, budget);
        });
        if (budget.exceededBy() != Limit::None) facts.helped.reset();
    }

private:
    /// `stretch` is the time that the work must be allowed for each second that it takes.
    template <class Compute, class Result = std::invoke_result_t<Compute>>
    std::optional<Result> obtain(LevelFacts& facts, Depth needed, const QByteArray& kind,
                                 const Budget& budget, double stretch, Compute compute) const {
        const Budget::Clock::time_point start = Budget::Clock::now();
        const double allowed = secondsBetween(start, budget.deadline);
        auto entry = CacheEntry<Result>::of(finder_.cache.find(key_ + kind));
        if (entry && entry->seconds < allowed) return std::move(entry->result);
        if (depth_ < needed) return std::nullopt;
        entry = {compute(), stretch * secondsBetween(start, Budget::Clock::now())};
        facts.wasComputed = true;
        if (entry->seconds < allowed && !budget.stop.stop_requested())
            finder_.cache.store(key_ + kind, entry->bytes());
        return std::move(entry->result);
    }

    const FactFinder& finder_;
    const Level& level_;
    Depth depth_;
    Budget budget_;
    QByteArray key_;
};

}  // namespace

Level LevelSource::load() const {
    return unsaved ? *unsaved : loadLevel(path);
}

FactFinder FactFinder::forPack(const PackManifest& manifest, std::shared_ptr<const Theme> theme) {
    return {std::move(theme), manifest.stars, manifest.economy, manifest.hintKind()};
}

LevelFacts FactFinder::factsOf(const LevelSource& source, Depth depth, const std::stop_token& stop) const {
    Level level;
    try {
        level = source.load();
    } catch (const FileError& error) {
        return {.depth = Depth::Measured,
                .name = fileNameOf(source.path),
                .error = error.what(),
                .problems = {{Severity::Error, "unreadable", error.what()}}};
    }
    LevelFacts facts = writtenFactsOf(level, source.path);
    const CachedResults results(*this, level, depth, stop);
    results.addAssessment(facts);
    if (!facts.assessment) return facts;
    facts.assessment->stars = thresholdsFor(facts.stars, facts.assessment->baseline, stars);
    facts.problems = findProblems(level, *facts.assessment, *theme);
    facts.depth = whyUnsearchable(level) ? Depth::Measured : Depth::Assessed;
    if (facts.depth == Depth::Measured) return facts;

    results.addBots(facts);
    if (facts.runs) facts.depth = Depth::Played;
    if (facts.runs && facts.metrics && facts.helped.has_value() == economy.has_value()) {
        facts.depth = Depth::Measured;
    } else if (depth > facts.depth) {
        facts.problems.push_back(
            {Severity::Warning, "unstudied", "The bots did not finish within the time limit."});
    }
    return facts;
}

}  // namespace sw

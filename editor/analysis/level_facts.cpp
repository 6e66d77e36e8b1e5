#include "analysis/level_facts.h"

#include "analysis/form_digest.h"
#include "files/file_error.h"
#include "files/level_file.h"
#include "format/pack_format.h"

namespace sw {

namespace {

LevelFacts writtenFactsOf(const Level& level, const QString& path) {
    const LevelInfo& info = infoOf(level);
    return {.depth = Depth::Read,
            .name = displayNameOf(level, path),
            .isHex = std::holds_alternative<hex::Level>(level),
            .form = formDigestOf(level),
            .id = info.id,
            .stars = info.stars,
            .status = statusOf(info.review, fingerprintOf(level)),
            .note = QString::fromStdString(info.review.note),
            .isPinned = info.isPinned,
            .colors = info.palette.names(),
            .par = importedParOf(level),
            .hidesItems = hidesItems(level)};
}

}  // namespace

Level LevelSource::load() const {
    return unsaved ? *unsaved : loadLevel(path);
}

FactFinder FactFinder::forPack(const PackManifest& manifest, std::shared_ptr<const Theme> theme) {
    return {std::move(theme), manifest.stars, manifest.economy, manifest.hintKind()};
}

LevelFacts FactFinder::factsOf(const LevelSource& source, Depth depth, const Budget& budget) const {
    Level level;
    try {
        level = source.load();
    } catch (const FileError& error) {
        return {.depth = Depth::Studied,
                .name = fileNameOf(source.path),
                .error = error.what(),
                .problems = {{Severity::Error, "unreadable", error.what()}}};
    }
    LevelFacts facts = writtenFactsOf(level, source.path);
    const QByteArray key = ResultCache::keyOf(level);
    // What a limit of this machine's has cut short is not kept, and neither is what builds on it.
    bool isLasting = true;
    const auto obtain = [&]<class Compute>(Depth needed, const QByteArray& kind, Compute compute) {
        auto result = cache.find<std::invoke_result_t<Compute>>(key + kind);
        if (result || depth < needed) return result;
        result = compute();
        facts.wasComputed = true;
        if (isLasting && !budget.stop.stop_requested()) cache.store(key + kind, *result);
        return result;
    };

    facts.assessment = obtain(Depth::Assessed, "assessment", [&] {
        Level plain = level;
        infoOf(plain).stars = {};
        Assessment assessment = assess(plain, withFixedEffort(budget, plain));
        isLasting = budget.exceededBy() == Limit::None;
        return assessment;
    });
    if (!facts.assessment) return facts;
    facts.assessment->stars = thresholdsFor(facts.stars, facts.assessment->yardstick, stars);
    facts.problems = findProblems(level, *facts.assessment, *theme);
    facts.depth = whyUnsearchable(level) ? Depth::Studied : Depth::Assessed;
    if (facts.depth == Depth::Studied) return facts;

    const Budget untimed{.memoryBytes = budget.memoryBytes, .stop = budget.stop};
    const QByteArray bots = QByteArray::number(qulonglong{seed});
    facts.study = obtain(Depth::Studied, "study" + bots,
                         [&] { return studyLevel(level, facts.assessment->result, seed, untimed); });
    if (economy) {
        PackManifest help;
        help.hint = hint;
        help.economy = economy;
        facts.helped =
            obtain(Depth::Studied, "helped" + bots + QByteArray::fromStdString(writeManifest(help)), [&] {
                return playWithHelp(level, *economy, hint, reviewRunsOf(BotKind::Casual), seed, untimed);
            });
    }
    if (facts.study && facts.helped.has_value() == economy.has_value()) facts.depth = Depth::Studied;
    return facts;
}

}  // namespace sw

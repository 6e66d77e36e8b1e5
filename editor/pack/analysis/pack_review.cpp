#include "pack/analysis/pack_review.h"

#include <deque>

#include <QHash>

#include "base/calibration.h"
#include "review/calibration.h"
#include "review/tester_figures.h"
#include "support/threads/parallel.h"

namespace sw {

namespace {

std::vector<Flag> ownFlagsOf(const LevelSummary& summary, const PackManifest& manifest) {
    std::vector<Flag> flags;
    std::ranges::transform(summary.problems, std::back_inserter(flags), flagOf);
    if (!summary.figures) return flags;
    const LevelFigures& figures = *summary.figures;
    const bool isWonWithHelp = figures.helped && figures.helped->rescued > 0 &&
                               figures.result.status == SolveStatus::Unsolvable && !flags.empty() &&
                               flags.front().severity == Severity::Error;
    if (isWonWithHelp || figures.needsBooster) flags.insert(flags.begin(), boosterFlag());
    for (const std::optional<Flag>& flag :
         {flagOfThresholds(figures, summary.stars, manifest.stars),
          summary.par && figures.stars && figures.baseline && !summary.stars.three
              ? flagOfPar(*summary.par, *figures.baseline)
              : std::nullopt,
          flagOfFaceDownItems(figures, manifest.calibration.skills)}) {
        if (flag) flags.push_back(*flag);
    }
    return flags;
}

std::optional<int> mainPlaceOf(const PackManifest& manifest, const Slot& slot) {
    return manifest.chapters[slot.chapter].isSideTrack ? std::nullopt : std::optional(slot.number - 1);
}

void addFlag(ReviewRow& row, const std::optional<Flag>& flag) {
    if (flag) row.flags.push_back(*flag);
}

void addPlayersFlags(ReviewRow& row, const Calibration& calibration) {
    const Measured& measured = *row.measured;
    if (measured.isOutdated) return row.flags.push_back(outdatedPlayersFlag());
    if (measured.explainedLoss) row.flags.push_back(leavingFlag(*measured.lost, *measured.explainedLoss));
    if (measured.armsDiffer) {
        std::vector<std::pair<std::string, double>> rates;
        for (const Measured::Arm& arm : measured.arms) {
            if (arm.record.attempts > 0) rates.emplace_back(arm.name, arm.record.winRate());
        }
        row.flags.push_back(armsFlag(rates));
    } else if (row.players() && calibration.isCalibrated() && row.winRate && !row.slot.parent) {
        addFlag(row, flagOfPlayers(row.players()->wins, row.players()->attempts, *row.winRate, row.interval));
    }
}

void addPlayers(std::vector<ReviewRow>& rows, const PackManifest& manifest, const LevelSummaries& summaries) {
    const std::map<std::string, LevelTesters> testers = LevelTesters::byLevel(manifest.testers);
    std::vector<std::optional<Measured>> measured = measuredLevels(manifest, versionsOf(manifest, summaries));
    std::map<int, std::optional<bool>> verdicts;
    for (ReviewRow& row : rows) {
        row.measured = std::move(measured[row.index]);
        if (row.measured) addPlayersFlags(row, manifest.calibration);
        if (row.measured && !row.measured->arms.empty()) {
            const auto [verdict, isNew] = verdicts.try_emplace(*row.measured->set);
            const std::vector<ArmFunnel> arms =
                isNew ? armFunnelsOf(manifest.imports.all()[verdict->first]) : std::vector<ArmFunnel>();
            if (arms.size() > 1) verdict->second = funnelsDiffer(arms);
            row.funnelsDiffer = verdict->second;
        }
        const auto tested = testers.find(manifest.levels[row.index]);
        if (tested == testers.end()) continue;
        for (const std::string& note :
             tested->second.notesOf(row.summary->fingerprint, LevelTesters::Names::Hide))
            row.testerNotes << QString::fromStdString(note);
        for (const std::string& note :
             tested->second.notesOf(row.summary->fingerprint, LevelTesters::Names::Show))
            row.signedNotes << QString::fromStdString(note);
    }
}

/// Flags the first of them. A level counts only if other thresholds would spread its wins.
std::vector<int> flagSameStars(std::vector<ReviewRow>& rows) {
    constexpr double kNearlyAll = 0.85;
    constexpr double kSpread = 0.7;
    constexpr int kFewest = 3;
    std::vector<int> levels;
    int spreadable = 0;
    for (const ReviewRow& row : rows) {
        const std::optional<StarThresholds> better = row.suggestedStars();
        if (!better || std::ranges::max(starShares(*row.wins(), *better)) > kSpread) continue;
        ++spreadable;
        if (!row.summary->stars.isFitted && std::ranges::max(*row.starShares()) >= kNearlyAll)
            levels.push_back(row.index);
    }
    if (std::ssize(levels) < std::max(kFewest, spreadable / 3)) return {};
    const std::array<double, 3> shares = *rows[levels.front()].starShares();
    const auto most = std::ranges::max_element(shares);
    rows[levels.front()].flags.push_back(
        sameStarsFlag(static_cast<int>(levels.size()), static_cast<int>(most - shares.begin()) + 1, *most));
    return levels;
}

/// Arms that differ have played different levels, and the model has played only one of them.
Evidence evidenceOf(const ReviewRow& row, bool isOnMainLine) {
    return {row.winRate ? row.runs() : nullptr,
            row.measured && row.measured->armsDiffer ? nullptr : row.currentPlayers(), isOnMainLine};
}

/// A level that has no win rate stops nobody.
FunnelStep funnelStepAt(const std::vector<ReviewRow>& rows, std::size_t level, const PackManifest& manifest) {
    const ReviewRow& row = rows[level];
    FunnelStep funnelStep{row.knownWinRate().value_or(1)};
    const auto logOddsAt = [](const ReviewRow& each) {
        return logOddsOf(softened(*each.winRate, kModelRuns));
    };
    for (std::size_t next = level + 1; next < rows.size() && rows[next].slot.parent; ++next) {
        if (!row.winRate || !rows[next].winRate) continue;
        const double relief = logOddsAt(rows[next]) - logOddsAt(row);
        if (rows[next].slot.isPooled) {
            funnelStep.pool.push_back(relief);
        } else {
            funnelStep.variants.push_back({manifest.variants.at(manifest.levels[next]).afterLosses, relief});
        }
    }
    return funnelStep;
}

ChapterReview reviewOf(const PackManifest& manifest, const Chapter& chapter, std::vector<int> levels,
                       Funnel& funnel, std::vector<ReviewRow>& rows) {
    ChapterReview review{.name = QString::fromStdString(chapter.name),
                         .isSideTrack = chapter.isSideTrack,
                         .levels = std::move(levels),
                         .arrival = funnel};
    review.targets = targetsOf(chapter, static_cast<int>(review.levels.size()));
    const bool isMeasured = std::ranges::any_of(review.levels, [&](int level) {
        return rows[level].measuredLoss() && rows[level].measured->reach && rows[level].measuredWinRate();
    });
    std::vector<double> lost;
    for (const int level : review.levels) {
        ReviewRow& row = rows[level];
        review.difficulties.push_back(row.winRate ? std::optional(100 - 100 * *row.winRate) : std::nullopt);
        review.knownDifficulties.push_back(row.knownWinRate() ? std::optional(100 - 100 * *row.knownWinRate())
                                                              : std::nullopt);
        review.pinned.push_back(row.summary->isPinned);
        row.retention = funnel.pass(review.funnelSteps.emplace_back(funnelStepAt(rows, level, manifest)));
        review.minutes += row.minutes().value_or(0);
        const bool isKnown =
            isMeasured ? row.measuredLoss() && row.measured->reach : manifest.calibration.isCalibrated();
        lost.push_back(!isKnown ? 0 : isMeasured ? row.knownLoss() : row.retention->lost);
        if (!row.summary->form.isEmpty())
            addFlag(row, flagOfRecipe(row.summary->contents, chapter.recipe, row.slot.place));
        if (chapter.curve) row.targetWinRate = 1 - review.targets[row.slot.place] / 100;
    }
    for (const std::vector<std::optional<Flag>>& flags :
         {lossFlags(lost, isMeasured), curveFlags(review.difficulties, review.targets)}) {
        for (std::size_t place = 0; place < flags.size(); ++place)
            addFlag(rows[review.levels[place]], flags[place]);
    }
    return review;
}

}  // namespace

std::optional<StarThresholds> ReviewRow::starsInTheGame() const {
    std::optional<StarThresholds> thresholds = stars();
    if (!thresholds || !summary->par || summary->stars.three) return thresholds;
    thresholds->three = *summary->par;
    thresholds->two = std::max(thresholds->two, thresholds->three);
    return thresholds;
}

std::optional<double> ReviewRow::measuredWinRate() const {
    const PlayerRecord* record = currentPlayers();
    return record && record->attempts >= kLeastAttemptsToFit ? std::optional(record->winRate())
                                                             : std::nullopt;
}

double ReviewRow::knownReach() const {
    return !retention ? 0 : measured && measured->reach ? *measured->reach : retention->reach;
}

double ReviewRow::knownLoss() const {
    if (!retention || retention->reach <= 0) return 0;
    return knownReach() * measuredLoss().value_or(retention->lost / retention->reach);
}

std::optional<Histogram> ReviewRow::wins() const {
    return runs() ? std::optional(runs()->winningMoves(skills)) : std::nullopt;
}

std::optional<std::array<double, 3>> ReviewRow::starShares() const {
    const std::optional<Histogram> all = wins();
    return all && all->total() > 0 && stars() ? std::optional(sw::starShares(*all, *starsInTheGame()))
                                              : std::nullopt;
}

std::optional<StarThresholds> ReviewRow::suggestedStars() const {
    return stars() && best() && runs()
               ? suggestThresholds(*wins(), best()->moves, kUsualThreeStarShare, kUsualTwoStarShare)
               : std::nullopt;
}

std::optional<double> ReviewRow::helpedWinRate() const {
    if (!runs() || !summary->figures->helped) return std::nullopt;
    return summary->figures->helped->winRate(winRate.value_or(0));
}

std::optional<double> ReviewRow::adsPerAttempt() const {
    if (!runs() || !summary->figures->helped) return std::nullopt;
    return summary->figures->helped->adsPerAttempt(winRate.value_or(0));
}

std::optional<ReviewRow::Price> ReviewRow::priceOfNotKnowing() const {
    if (!runs() || !summary->figures->faceUpRuns) return std::nullopt;
    const ModelRuns& faceUp = *summary->figures->faceUpRuns;
    const std::optional<double> blind = wins()->mean();
    const std::optional<double> sighted = faceUp.winningMoves(skills).mean();
    return Price{blind && sighted ? std::optional(*blind - *sighted) : std::nullopt,
                 faceUp.winRate(skills) - runs()->winRate(skills)};
}

std::vector<double> ChapterReview::reachOver(const std::vector<FunnelStep>& others) const {
    Funnel funnel = arrival;
    std::vector<double> reach{funnel.reach()};
    for (const FunnelStep& funnelStep : others) {
        funnel.pass(funnelStep);
        reach.push_back(funnel.reach());
    }
    return reach;
}

Twins twinsIn(const PackManifest& manifest, const LevelSummaries& summaries) {
    std::vector<const Likeness*> levels;
    std::vector<int> families;
    for (const Slot& slot : outlineOf(manifest)) {
        levels.push_back(&summaries[families.size()]->likeness);
        families.push_back(slot.number);
    }
    return nearDuplicatesAmong(levels, families);
}

PackReview::PackReview(const PackManifest& manifest, const LevelSummaries& summaries, const Twins& twins)
    : chapters{},
      calibration(manifest.calibration),
      hasEconomy(manifest.economy),
      hasStars(manifest.stars.isOn),
      imports(manifest.imports),
      counting(manifest.counting) {
    const std::vector<Slot> outline = outlineOf(manifest);
    Audience audience{calibration};
    QHash<QByteArray, int> firstByForm;
    for (int level = 0; level < std::ssize(summaries); ++level) {
        const LevelSummary& known = *summaries[level];
        ReviewRow& row =
            rows.emplace_back(ReviewRow{level, outline[level], QString::fromStdString(manifest.levels[level]),
                                        summaries[level], calibration.skills});
        audience.place = mainPlaceOf(manifest, row.slot);
        if (row.runs() && hasWinRate(known.figures->result, *row.runs())) {
            row.winRate = audience.winRateOf(*row.runs());
            row.interval = audience.intervalOf(*row.runs());
            row.seconds = row.runs()->seconds(row.skills, {known.feel, calibration.thinking});
        }
        row.flags = ownFlagsOf(known, manifest);
        if (row.winRate) addFlag(row, flagOfLosses(*row.winRate, row.lossProgress()));
        const int first = firstByForm.value(known.form, level);
        if (first == level && !known.form.isEmpty()) firstByForm.insert(known.form, level);
        if (outline[first].number < row.slot.number) {
            row.flags.push_back(
                flagOf(duplicateOf(outline[first].number, summaries[first]->name.toStdString())));
        } else if (twins[level]) {
            row.flags.push_back(nearDuplicateFlag(outline[*twins[level]].label(),
                                                  summaries[*twins[level]]->name.toStdString()));
        }
        if (row.slot.parent && row.winRate && rows[*row.slot.parent].winRate)
            addFlag(row, (row.slot.isPooled ? flagOfPooledBoard : flagOfVariant)(
                             *row.winRate, *rows[*row.slot.parent].winRate));
    }
    sameStars = flagSameStars(rows);
    addPlayers(rows, manifest, summaries);
    hasPlayers = std::ranges::any_of(rows, [](const ReviewRow& row) { return row.measured.has_value(); });
    Funnel funnel(calibration);
    for (const Chapter& chapter : manifest.chapters) {
        if (chapter.isSideTrack) funnel = Funnel(calibration);
        chapters.push_back(
            reviewOf(manifest, chapter, levelsIn(outline, static_cast<int>(chapters.size())), funnel, rows));
    }
}

const FigureSet* PackReview::mainSet() const {
    std::map<int, int, std::greater<>> levels;
    for (const ReviewRow& row : rows) {
        if (row.measured && row.measured->set) ++levels[*row.measured->set];
    }
    const auto most = std::ranges::max_element(levels, {}, [](const auto& entry) { return entry.second; });
    return most == levels.end() ? nullptr : &imports.all()[most->first];
}

std::optional<Calibration> PackReview::calibrated() const {
    std::vector<LevelVersion> now;
    now.reserve(rows.size());
    for (const ReviewRow& row : rows) now.push_back({row.file.toStdString(), row.summary->id});
    const PlayedLevelIndex finder(now);
    const FigureSet* set = mainSet();
    std::vector<Evidence> evidence;
    std::deque<PlayerRecord> cohort;
    std::vector<bool> isTaken(rows.size());
    for (const PlayedLevel& level : set ? std::span(set->levels) : std::span<const PlayedLevel>()) {
        if (level.track > 0 || level.number == 0) continue;
        const std::optional<int> index = finder.indexOf(level.version);
        evidence.push_back(index ? evidenceOf(rows[*index], true) : Evidence());
        if (set->isCohort) evidence.back().cohort = &cohort.emplace_back(asCounted(level.record, counting));
        if (index) isTaken[*index] = true;
    }
    for (const ChapterReview& chapter : chapters) {
        for (const int level : chapter.levels) {
            if (isTaken[level]) continue;
            evidence.push_back(evidenceOf(rows[level], !chapter.isSideTrack));
            // Testers all begin at the first level.
            if (!set) evidence.back().cohort = evidence.back().players;
        }
    }
    std::optional<Calibration> fitted = calibrate(evidence);
    if (fitted) fitted->extra = calibration.extra;
    return fitted;
}

Calibration PackReview::withPaceFitted(Calibration fit) const {
    // No one level decides, however many have played it.
    constexpr int kMostWeight = 100;
    double measured = 0;
    double assumed = 0;
    int levels = 0;
    for (const ReviewRow& row : rows) {
        const PlayerRecord* players = row.currentPlayers();
        if (!players || !row.measured->record.seconds || !row.winRate) continue;
        const double animation = row.runs()->seconds(fit.skills, {row.summary->feel, 0});
        const int weight = std::min(players->attempts, kMostWeight);
        measured += weight * (*row.measured->record.seconds - animation);
        assumed += weight * (row.runs()->seconds(fit.skills, {row.summary->feel, 1}) - animation);
        ++levels;
    }
    fit.timedLevels = assumed > 0 ? levels : 0;
    fit.thinking = assumed > 0 ? std::clamp(std::round(100 * measured / assumed) / 100,
                                            Calibration::kLeastThinking, Calibration::kMostThinking)
                               : 1;
    return fit;
}

const ReviewRow* PackReview::lastRow() const {
    const ReviewRow* last = nullptr;
    for (const ChapterReview& chapter : chapters) {
        if (!chapter.isSideTrack && !chapter.levels.empty()) last = &rows[chapter.levels.back()];
    }
    return last;
}

std::optional<double> PackReview::missOfTargets() const {
    Difficulties difficulties;
    std::vector<double> targets;
    for (const ChapterReview& chapter : chapters) {
        std::ranges::copy(chapter.targets, std::back_inserter(targets));
        std::copy_n(chapter.difficulties.begin(), chapter.targets.size(), std::back_inserter(difficulties));
    }
    return meanMiss(difficulties, targets);
}

std::vector<LevelVersion> versionsOf(const PackManifest& manifest, const LevelSummaries& summaries) {
    std::vector<LevelVersion> versions;
    versions.reserve(summaries.size());
    for (const auto& summary : summaries)
        versions.push_back({manifest.levels[versions.size()], summary->id, summary->fingerprint});
    return versions;
}

Audience audienceAt(const PackManifest& manifest, const Slot& slot, const Feel& feel) {
    // It keeps only its own gain, so that one for each level of a large pack stays small.
    Audience audience{
        .calibration = manifest.calibration, .place = mainPlaceOf(manifest, slot), .feel = feel};
    audience.calibration.gains =
        audience.calibration.gains.empty() ? std::vector<double>() : std::vector{audience.gain()};
    audience.place = 0;
    return audience;
}

LevelSummaries measurePack(const std::vector<LevelSource>& sources, const SummaryFinder& finder,
                           const Budget& budget, const std::function<void()>& advance, Depth depth) {
    LevelSummaries summaries(sources.size());
    const auto metrics = [&](int level) {
        summaries[level] = std::make_shared<const LevelSummary>(
            budget.stop.stop_requested() ? LevelSummary()
                                         : finder.summaryOf(sources[level], depth, budget.stop));
        return advance;
    };
    withThreadsThatFit(budget.memoryBytes, finder.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(sources.size()), metrics); });
    return summaries;
}

}  // namespace sw

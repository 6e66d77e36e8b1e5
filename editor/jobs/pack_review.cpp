#include "jobs/pack_review.h"

#include <QHash>

#include "jobs/parallel.h"

namespace sw {

namespace {

std::vector<Flag> ownFlagsOf(const LevelFacts& facts, const StarRule& rule) {
    std::vector<Flag> flags;
    const bool isWonWithHelp = facts.helped && facts.helped->wins > 0 &&
                               facts.assessment->result.status == SolveStatus::Unsolvable &&
                               !facts.problems.empty() && facts.problems.front().severity == Severity::Error;
    if (isWonWithHelp || (facts.metrics && facts.metrics->needsBooster)) flags.push_back(boosterFlag());
    std::ranges::transform(facts.problems, std::back_inserter(flags), flagOf);
    if (!facts.assessment) return flags;
    const auto& [result, stars, best] = *facts.assessment;
    for (const std::optional<Flag>& flag :
         {flagOfThresholds(*facts.assessment, facts.stars, rule),
          facts.par && best && !facts.stars.three ? flagOfPar(*facts.par, *best) : std::nullopt,
          facts.metrics && stars ? flagOfFaceDownItems(*facts.metrics, *stars) : std::nullopt}) {
        if (flag) flags.push_back(*flag);
    }
    return flags;
}

}  // namespace

std::optional<std::array<double, 3>> ReviewRow::sharesOf(BotKind bot) const {
    const Tally* tally = tallyOf(bot);
    return tally && tally->wins() > 0 && stars() ? std::optional(starShares(tally->winningMoves, *stars()))
                                                 : std::nullopt;
}

std::optional<ReviewRow::Price> ReviewRow::priceOfNotKnowing() const {
    if (!facts->metrics || !facts->metrics->sighted) return std::nullopt;
    const Tally& blind = facts->metrics->of(BotKind::Skilled);
    const Tally& sighted = *facts->metrics->sighted;
    const bool bothWin = blind.wins() > 0 && sighted.wins() > 0;
    return Price{
        bothWin ? std::optional(*blind.winningMoves.mean() - *sighted.winningMoves.mean()) : std::nullopt,
        sighted.winRate() - blind.winRate()};
}

PackReview::PackReview(const PackManifest& manifest, const PackFacts& facts) : hasEconomy(manifest.economy) {
    const auto levels = static_cast<int>(facts.size());
    if (manifest.curve) targets = targetsOf(*manifest.curve, levels);
    QHash<QByteArray, int> firstByForm;
    std::vector<double> bots;
    std::vector<double> people;
    for (int level = 0; level < levels; ++level) {
        const LevelFacts& known = *facts[level];
        ReviewRow& row = rows.emplace_back(
            ReviewRow{level + 1, QString::fromStdString(manifest.levels[level]), facts[level]});
        row.score = scores.emplace_back(known.metrics ? difficultyOf(*known.metrics, *known.assessment)
                                                      : std::nullopt);
        if (manifest.curve) row.target = targets[level];
        pinned.push_back(known.isPinned);
        row.flags = ownFlagsOf(known, manifest.stars);
        if (const int first = firstByForm.value(known.form, level); first < level) {
            row.flags.push_back(flagOf(duplicateOf(first + 1, facts[first]->name.toStdString())));
        } else if (!known.form.isEmpty()) {
            firstByForm.insert(known.form, level);
        }
        const auto record = manifest.players.find(manifest.levels[level]);
        if (record == manifest.players.end()) continue;
        row.players = record->second;
        hasPlayers = true;
        const std::string& played = row.players->fingerprint;
        row.arePlayersOutdated = !played.empty() && !known.fingerprint.empty() && played != known.fingerprint;
        if (row.arePlayersOutdated) row.flags.push_back(outdatedPlayersFlag());
        if (!row.score || row.arePlayersOutdated) continue;
        bots.push_back(*row.score);
        people.push_back(1 - row.players->winRate());
    }
    const std::vector<std::optional<Flag>> onCurve = curveFlags(scores, targets);
    for (int level = 0; level < levels; ++level) {
        if (onCurve[level]) rows[level].flags.push_back(*onCurve[level]);
    }
    correlation = rankCorrelation(bots, people);
    correlatedLevels = static_cast<int>(bots.size());
}

PackFacts measurePack(const std::vector<LevelSource>& sources, const FactFinder& finder, const Budget& budget,
                      const std::function<void()>& advance) {
    PackFacts facts(sources.size());
    const auto metrics = [&](int level) {
        facts[level] = std::make_shared<const LevelFacts>(
            budget.stop.stop_requested() ? LevelFacts()
                                         : finder.factsOf(sources[level], Depth::Measured, budget.stop));
        return advance;
    };
    withThreadsThatFit(budget.memoryBytes, finder.memoryBytes,
                       [&] { forEachInOrder(static_cast<int>(sources.size()), metrics); });
    return facts;
}

}  // namespace sw

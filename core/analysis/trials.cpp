#include "analysis/trials.h"

#include "analysis/games.h"

namespace sw {
namespace {

constexpr double kSecondsPerRound = 0.15;

std::optional<Level> unfair(const Level& level) {
    return std::visit([](const auto& kind) -> std::optional<Level> { return withoutFairness(kind); }, level);
}

}  // namespace

Trials botTrials(const Level& level, std::uint64_t seed) {
    Trials trials;
    for (const BotKind bot :
         {BotKind::Random, BotKind::Hint, BotKind::Guided, BotKind::Casual, BotKind::Skilled}) {
        if (bot == BotKind::Guided && !effortsOf(level).hasGuidedBot) continue;
        trials.push_back({{bot, seed}});
        if (unfair(level)) trials.push_back({{bot, seed}, false});
    }
    return trials;
}

Trials moveTrials(const Line& opening, const Line& moves, std::uint64_t seed) {
    Trials trials;
    for (const Move& move : moves) {
        trials.push_back({{.bot = BotKind::Casual, .seed = seed, .opening = opening}});
        trials.back().plan.opening.push_back(move);
    }
    return trials;
}

Trials runTrials(const Level& level, Trials trials, std::int64_t runs, const Budget& budget,
                 const TrialsProgress& progress) {
    std::vector<std::unique_ptr<Playtester>> testers(trials.size());
    for (bool hasMore = true; hasMore && budget.exceededBy() == Limit::None;) {
        hasMore = false;
        for (std::size_t index = 0; index < trials.size() && budget.exceededBy() == Limit::None; ++index) {
            Trial& trial = trials[index];
            if (!testers[index])
                testers[index] = playtesterFor(trial.isFair ? level : *unfair(level), trial.plan);
            // A turn ends between runs: cutting off the long ones would bias the tally.
            const Budget turn = budget.within(kSecondsPerRound / static_cast<double>(trials.size()));
            while (trial.tally.runs < runs) {
                testers[index]->play(trial.tally.runs, trial.tally.runs + 1, trial.tally, budget);
                if (turn.exceededBy() != Limit::None) break;
            }
            hasMore |= trial.tally.runs < runs;
        }
        if (progress) progress(trials);
    }
    return trials;
}

}  // namespace sw

#include "analysis/trials.h"

#include "games/list_search.h"

namespace sw {
namespace {

constexpr double kSecondsPerRound = 0.15;

}  // namespace

std::optional<Level> withoutFairness(const Level& level) {
    return std::visit([](const auto& kind) -> std::optional<Level> { return withoutFairness(kind); }, level);
}

Trials moveTrials(const Line& opening, const Line& moves, std::uint64_t seed, const Pace& pace) {
    Trials trials;
    for (const Move& move : moves) {
        trials.push_back({{.seed = seed, .opening = opening, .pace = pace}});
        trials.back().plan.opening.push_back(move);
    }
    return trials;
}

Trials runTrials(const Level& level, Trials trials, std::int64_t runs, const Budget& budget,
                 const TrialsProgress& progress) {
    std::vector<std::optional<ModelRunner>> runners(trials.size());
    for (bool hasMore = true; hasMore && budget.exceededBy() == Limit::None;) {
        hasMore = false;
        for (std::size_t index = 0; index < trials.size() && budget.exceededBy() == Limit::None; ++index) {
            Trial& trial = trials[index];
            std::optional<ModelRunner>& runner = runners[index];
            if (!runner) runner.emplace(trial.isFair ? level : *withoutFairness(level), trial.plan);
            // A turn ends between runs: cutting off the long ones would bias the tally.
            const Budget turn = budget.within(kSecondsPerRound / static_cast<double>(trials.size()));
            while (runner->play().runs() < runs) {
                runner->playUpTo(runner->play().runs() + 1, budget);
                if (turn.exceededBy() != Limit::None) break;
            }
            trial.runs = runner->play();
            hasMore |= trial.runs.runs() < runs;
        }
        if (progress) progress(trials);
    }
    return trials;
}

}  // namespace sw

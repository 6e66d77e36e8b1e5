#include "pack/analysis/win_rate_analyzer.h"

namespace sw {

void WinRateAnalyzer::setLevel(const std::shared_ptr<const Level>& level, bool isAnEdit) {
    if (std::exchange(level_, level) == level) return;
    if (full_ || !isAnEdit) earlier_ = isAnEdit ? full_ : std::nullopt;
    start();
}

void WinRateAnalyzer::setPlayers(const Pace& pace, const std::set<Booster>& boosters) {
    const bool isTimedAnew = std::exchange(pace_, pace) != pace && level_ && infoOf(*level_).timeLimit;
    if (std::exchange(boosters_, boosters) == boosters && !isTimedAnew) return;
    start();
    emit changed();
}

void WinRateAnalyzer::start() {
    job_.cancel();
    rough_.reset();
    full_.reset();
    losses_ = {};
    if (!level_ || whyUnsearchable(*level_)) return;
    job_.start([this, level = level_, plan = PlaytestPlan{.seed = kModelSeed, .pace = pace_},
                boosters = boosters_](const Job& job) {
        ModelRunner tester(*level, plan);
        for (const int runs : {kRoughRuns, kModelRuns}) {
            job.post([this, runs, play = tester.playUpTo(runs, job.budget())] {
                (runs == kRoughRuns ? rough_ : full_) = play;
                emit changed();
            });
        }
        studyLosses(job, *level, plan, tester.play(), boosters);
    });
}

void WinRateAnalyzer::studyLosses(const Job& job, const Level& level, const PlaytestPlan& plan,
                                  const ModelRuns& runs, const std::set<Booster>& boosters) {
    constexpr double kSecondsForAFirstWord = 0.15;
    constexpr double kSecondsToStudy = 5;
    Study study;
    const auto post = [&] {
        job.post([this, study] {
            losses_ = study;
            emit lossesChanged();
        });
    };
    const Budget first = job.budget().within(kSecondsForAFirstWord);
    study.games =
        lostGamesOf(level, plan, runs, job.budget().within(kSecondsToStudy), [&](const LostGames& soFar) {
            if (!study.games.games.empty() || soFar.games.size() < LostGames::kFewestToExplain ||
                first.exceededBy() == Limit::None)
                return;
            study.games = soFar;
            post();
        });
    post();
    study.typical = typicalLossOf(level, study.games, job.budget().within(kSecondsToStudy));
    study.rescues = rescuesOf(level, plan, runs, boosters, job.budget().within(kSecondsToStudy));
    post();
}

}  // namespace sw

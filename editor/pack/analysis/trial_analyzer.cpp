#include "pack/analysis/trial_analyzer.h"

namespace sw {
namespace {

constexpr double kMostSeconds = 30;

}  // namespace

void TrialAnalyzer::start(const std::shared_ptr<const Level>& level, Trials trials) {
    job_.cancel();
    trials_ = std::move(trials);
    if (!trials_.empty()) {
        const auto work = [this, level, planned = trials_](const Job& job) {
            runTrials(*level, planned, kModelRuns, job.budget().within(kMostSeconds),
                      [&](const Trials& soFar) {
                          job.post([this, soFar] {
                              trials_ = soFar;
                              emit changed();
                          });
                      });
        };
        job_.start(work, [this](const QString& /*cause*/) { emit changed(); });
    }
    emit changed();
}

}  // namespace sw

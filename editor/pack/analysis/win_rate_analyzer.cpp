#include "pack/analysis/win_rate_analyzer.h"

namespace sw {

void WinRateAnalyzer::setLevel(const std::shared_ptr<const Level>& level, bool isAnEdit) {
    if (std::exchange(level_, level) == level) return;
    job_.cancel();
    if (full_ || !isAnEdit) earlier_ = isAnEdit ? full_ : std::nullopt;
    rough_.reset();
    full_.reset();
    if (!level || whyUnsearchable(*level)) return;
    job_.start([this, level](const Job& job) {
        ModelRunner tester(*level, BotKind::Player, kModelSeed);
        for (const int runs : {kRoughRuns, kModelRuns}) {
            job.post([this, runs, play = tester.playUpTo(runs, job.budget())] {
                (runs == kRoughRuns ? rough_ : full_) = play;
                emit changed();
            });
        }
    });
}

}  // namespace sw

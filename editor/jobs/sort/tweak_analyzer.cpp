#include "jobs/sort/tweak_analyzer.h"

#include <QElapsedTimer>

namespace sw {
namespace {

constexpr double kMostTweakSeconds = 120;
/// Slow enough that a list does not shift under the pointer all the time.
constexpr int kMillisecondsBetweenReports = 500;

}  // namespace

void TweakAnalyzer::analyze(const std::shared_ptr<const Level>& level, Aim aim) {
    if (level == level_ && aim == aim_) return;
    level_ = level;
    aim_ = aim;
    job_.cancel();
    results_ = {};
    isBusy_ = aim != Aim::None;
    if (isBusy_) {
        const auto work = [this, level, aim](const Job& job) {
            const auto report = [&](const sort::TweakResults& results, bool isDone) {
                job.post([this, results, isDone] {
                    results_ = results;
                    isBusy_ = !isDone;
                    emit changed();
                });
            };
            QElapsedTimer sinceReport;
            const auto progress = [&](const sort::TweakResults& soFar) {
                if (sinceReport.isValid() && sinceReport.elapsed() < kMillisecondsBetweenReports) return;
                sinceReport.start();
                report(soFar, false);
            };
            const auto results = aim == Aim::Repair ? sort::findRepairs : sort::rankSwaps;
            report(results(std::get<sort::Level>(*level), job.budget().within(kMostTweakSeconds), progress),
                   true);
        };
        job_.start(work, [this](const QString& /*cause*/) {
            isBusy_ = false;
            emit changed();
        });
    }
    emit changed();
}

}  // namespace sw

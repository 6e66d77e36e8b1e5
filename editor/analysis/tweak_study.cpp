#include "analysis/tweak_study.h"

#include <QElapsedTimer>

namespace sw {
namespace {

constexpr double kMostSeconds = 120;
/// Slow enough that a list does not shift under the pointer all the time.
constexpr int kMillisecondsBetweenReports = 500;

}  // namespace

void TweakStudy::study(const std::shared_ptr<const Level>& level, Aim aim) {
    if (level == level_ && aim == aim_) return;
    level_ = level;
    aim_ = aim;
    job_.cancel();
    survey_ = {};
    isSurveying_ = aim != Aim::None;
    if (isSurveying_) {
        const auto work = [this, level, aim](const Job& job) {
            const auto report = [&](const sort::TweakSurvey& survey, bool isDone) {
                job.post([this, survey, isDone] {
                    survey_ = survey;
                    isSurveying_ = !isDone;
                    emit changed();
                });
            };
            QElapsedTimer sinceReport;
            const auto progress = [&](const sort::TweakSurvey& soFar) {
                if (sinceReport.isValid() && sinceReport.elapsed() < kMillisecondsBetweenReports) return;
                sinceReport.start();
                report(soFar, false);
            };
            const auto survey = aim == Aim::Repair ? sort::findRepairs : sort::rankSwaps;
            report(survey(std::get<sort::Level>(*level), job.budget().within(kMostSeconds), progress), true);
        };
        job_.start(work, [this](const QString& /*cause*/) {
            isSurveying_ = false;
            emit changed();
        });
    }
    emit changed();
}

}  // namespace sw

#pragma once

#include <QPointF>

#include "analysis/audience.h"
#include "search/solve_result.h"
#include "support/threads/job_slot.h"

namespace sw {

/// Plays, and maybe solves, the level that each possible drop would make, nearest the pointer first. All get
/// the same players with the same luck as the open level does.
class DropForecast : public QObject {
    Q_OBJECT

public:
    struct Target {
        QPointF point;
        /// Called on another thread. It may throw EditError.
        std::function<void(Level&)> change;
    };

    /// Each part is empty until it is known, and stays so for a drop that is refused.
    struct Result {
        /// From `kRoughRuns`, and from `kModelRuns`.
        std::optional<double> roughWinRate;
        std::optional<double> winRate;
        std::optional<SolveResult> solved;
    };

    void start(std::shared_ptr<const Level> level, std::vector<Target> targets, const Audience& audience,
               bool solves, QPointF pointer);
    void movePointer(QPointF pointer);
    void stop();

    bool isBusy() const { return std::ranges::any_of(workers_, &JobSlot::isBusy); }
    /// One for each target.
    const std::vector<Result>& results() const { return results_; }

signals:
    void changed();

private:
    class Agenda;

    std::shared_ptr<Agenda> agenda_;
    std::vector<Result> results_;
    std::array<JobSlot, 2> workers_{JobSlot(Lane::Visible), JobSlot(Lane::Visible)};
};

}  // namespace sw

#pragma once

#include <atomic>
#include <memory>
#include <vector>

#include <QPointF>

#include "jobs/job_slot.h"
#include "level/level.h"
#include "search/solve_result.h"

namespace sw {

/// Solves the level that each possible drop would make, nearest the pointer first.
class DropForecast : public QObject {
    Q_OBJECT

public:
    /// Called on another thread with the index of a landing.
    using LevelAfterDrop = std::function<Level(int)>;

    void start(std::vector<QPointF> landings, QPointF pointer, LevelAfterDrop levelAfter);
    void movePointer(QPointF pointer);
    void stop();

    bool isBusy() const { return job_.isBusy(); }
    /// One for each landing; empty until it has been tried.
    const std::vector<std::optional<SolveResult>>& results() const { return results_; }

signals:
    void changed();

private:
    /// Small enough to be shared without a lock.
    struct Pointer {
        float x = 0;
        float y = 0;
    };

    std::shared_ptr<std::atomic<Pointer>> pointer_ = std::make_shared<std::atomic<Pointer>>();
    std::vector<std::optional<SolveResult>> results_;
    JobSlot job_{Lane::Interactive};
};

}  // namespace sw

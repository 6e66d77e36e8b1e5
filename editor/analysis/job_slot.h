#pragma once

#include <functional>
#include <memory>

#include <QObject>

#include "search/budget.h"

namespace sw {

/// Each lane has threads and a share of memory of its own, so urgent work never queues behind the rest.
enum class Lane {
    Interactive,  ///< the designer is waiting for it
    Visible,      ///< it fills a view
    Batch,        ///< it runs only on idle cores
};

/// What a background job has of its owner.
class Job {
public:
    struct Link;

    Job(std::shared_ptr<Link> link, Budget budget) : link_(std::move(link)), budget_(std::move(budget)) {}

    /// Stops when the job goes stale.
    const Budget& budget() const { return budget_; }
    /// Has `deliver` called on the owner's thread, unless the job is stale by then.
    void post(std::function<void()> deliver) const;

private:
    std::shared_ptr<Link> link_;
    Budget budget_;
};

/// Runs one background job at a time. Starting another, or destroying the slot, makes the last one
/// stale: it is asked to stop, and nothing more that it posts arrives.
class JobSlot : public QObject {
public:
    explicit JobSlot(Lane lane) : lane_(lane) {}
    ~JobSlot() override { cancel(); }

    /// `work` must own everything that it touches, except inside what it posts.
    void start(std::function<void(const Job&)> work);
    void cancel();
    /// Until the job has ended and all that it posted has arrived.
    bool isBusy() const { return link_ != nullptr; }

private:
    Lane lane_;
    std::shared_ptr<Job::Link> link_;
};

/// How many jobs may share out work on a whole pack.
int batchWorkers();

/// Call before the program ends, once every slot is gone.
void waitForJobs();

}  // namespace sw

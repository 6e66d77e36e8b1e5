#pragma once

#include <functional>
#include <memory>

#include <QObject>

#include "search/budget.h"
#include "support/threads/lanes.h"

namespace sw {

/// Tells the window of background jobs that end in an exception.
class JobFailures : public QObject {
    Q_OBJECT

public:
    static JobFailures& all();

    /// Also logs it.
    void report(const QString& cause);

signals:
    void failed(const QString& sentence);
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
    /// Gets the cause, such as "the machine ran out of memory".
    using OnFailure = std::function<void(const QString&)>;

    explicit JobSlot(Lane lane) : lane_(lane) {}
    ~JobSlot() override { cancel(); }

    /// `work` must own everything that it touches, except inside what it posts. If it throws, the user is
    /// told, and `onFailure` is called on the owner's thread, unless the job is stale by then.
    void start(std::function<void(const Job&)> work, OnFailure onFailure = {});
    void cancel();
    /// Until the job has ended and all that it posted has arrived.
    bool isBusy() const { return link_ != nullptr; }

private:
    Lane lane_;
    std::shared_ptr<Job::Link> link_;
};

}  // namespace sw

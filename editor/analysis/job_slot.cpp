#include "analysis/job_slot.h"

#include <algorithm>
#include <array>
#include <mutex>

#include <QThread>
#include <QThreadPool>

namespace sw {
namespace {

constexpr std::array<std::size_t, 3> kMegabytesPerJob{1024, 768, 256};

constexpr int kMostBatchWorkers = 6;

struct Pools {
    Pools() {
        // Two, so that a job which is winding down does not hold up the next.
        (*this)[Lane::Interactive].setMaxThreadCount(2);
        (*this)[Lane::Visible].setMaxThreadCount(6);
        // One more, so that the open level's bots do not hold up the pack.
        (*this)[Lane::Batch].setMaxThreadCount(batchWorkers() + 1);
        (*this)[Lane::Batch].setThreadPriority(QThread::IdlePriority);
    }

    QThreadPool& operator[](Lane lane) { return byLane[static_cast<std::size_t>(lane)]; }

    std::array<QThreadPool, 3> byLane;
};

Pools& pools() {
    static Pools all;
    return all;
}

}  // namespace

struct Job::Link {
    std::stop_source stop;
    std::mutex guard;
    /// Null once the job is stale.
    QObject* owner = nullptr;
};

void Job::post(std::function<void()> deliver) const {
    const std::scoped_lock lock(link_->guard);
    if (!link_->owner) return;
    const auto unlessStale = [stop = budget_.stop, deliver = std::move(deliver)] {
        if (!stop.stop_requested()) deliver();
    };
    QMetaObject::invokeMethod(link_->owner, unlessStale, Qt::QueuedConnection);
}

void JobSlot::start(std::function<void(const Job&)> work) {
    cancel();
    link_ = std::make_shared<Job::Link>();
    link_->owner = this;
    const Job job(link_, {.memoryBytes = kMegabytesPerJob[static_cast<std::size_t>(lane_)] << 20,
                          .stop = link_->stop.get_token()});
    pools()[lane_].start([this, job, work = std::move(work)] {
        if (!job.budget().stop.stop_requested()) work(job);
        job.post([this] { link_.reset(); });
    });
}

void JobSlot::cancel() {
    const std::shared_ptr<Job::Link> link = std::exchange(link_, nullptr);
    if (!link) return;
    link->stop.request_stop();
    const std::scoped_lock lock(link->guard);
    link->owner = nullptr;
}

int batchWorkers() {
    return std::clamp(QThread::idealThreadCount(), 1, kMostBatchWorkers);
}

void waitForJobs() {
    for (QThreadPool& pool : pools().byLane) pool.waitForDone();
}

}  // namespace sw

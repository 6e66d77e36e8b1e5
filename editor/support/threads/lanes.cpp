#include "support/threads/lanes.h"

#include <algorithm>
#include <array>
#include <mutex>

#include <QThread>
#include <QThreadPool>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace sw {
namespace {

constexpr std::array kLanes{Lane::Interactive, Lane::Visible, Lane::Batch};
constexpr int kMostBatchWorkers = 6;

/// Shares are rounded to this, since they key the cache and the memory that a system reports varies a little.
constexpr std::size_t kShareStep = std::size_t{16} << 20;
/// What the command line gives a thread.
constexpr std::size_t kLargestShare = std::size_t{2} << 30;

std::size_t sharesOf(Lane lane) {
    return lane == Lane::Batch ? 1 : 2;
}

struct Pools {
    Pools() {
        for (const Lane lane : kLanes) (*this)[lane].setMaxThreadCount(threadsOf(lane));
    }

    QThreadPool& operator[](Lane lane) { return byLane[static_cast<std::size_t>(lane)]; }

    std::array<QThreadPool, kLanes.size()> byLane;
};

Pools& pools() {
    static Pools all;
    return all;
}

void giveWay() {
#ifdef Q_OS_LINUX
    // Qt's low priorities do nothing here, and its idle one starves on a busy machine. This niceness leaves a
    // thread a quarter of a core that it shares with an ordinary one.
    constexpr int kNiceness = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + kNiceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

}  // namespace

int batchWorkers() {
    return std::clamp(QThread::idealThreadCount(), 1, kMostBatchWorkers);
}

int threadsOf(Lane lane) {
    // Two, so that a job which is winding down does not hold up the next.
    if (lane == Lane::Interactive) return 2;
    // One more, so that the open level's bots do not hold up the pack.
    return lane == Lane::Batch ? batchWorkers() + 1 : 6;
}

std::size_t machineMemory() {
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
#else
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
#endif
}

std::size_t memoryForAJob(Lane lane, std::size_t machineBytes) {
    std::size_t shares = 0;
    for (const Lane each : kLanes) shares += threadsOf(each) * sharesOf(each);
    const std::size_t share = machineBytes / 2 / shares / kShareStep * kShareStep;
    return std::clamp(share, kShareStep, kLargestShare) * sharesOf(lane);
}

void runIn(Lane lane, std::function<void()> work) {
    // Qt orders the handover too, but with locks that ThreadSanitizer cannot see.
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    pools()[lane].start([lane, work = std::move(work)] {
        {
            const std::scoped_lock received(guard);
        }
        if (lane == Lane::Batch) giveWay();
        work();
    });
}

void waitForJobs() {
    for (QThreadPool& pool : pools().byLane) pool.waitForDone();
}

}  // namespace sw

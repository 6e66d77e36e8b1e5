#include "support/threads/parallel.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace sw {
namespace {

/// How many finished results may wait for a slow one before them.
constexpr std::size_t kMostWaiting = 4096;
/// Runs are handed out in this many parts a thread, so that the threads end together.
constexpr std::int64_t kPartsPerThread = 256;

void runPipeline(std::size_t mostWaiting, const std::function<bool(int)>& isEnd, const IndexedWork& work) {
    using Delivery = std::function<void()>;
    int next = 0;
    const auto take = [&](tbb::flow_control& flow) {
        if (!isEnd(next)) return next++;
        flow.stop();
        return 0;
    };
    tbb::parallel_pipeline(mostWaiting,
                           tbb::make_filter<void, int>(tbb::filter_mode::serial_in_order, take) &
                               tbb::make_filter<int, Delivery>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Delivery, void>(tbb::filter_mode::serial_in_order,
                                                                [](const Delivery& deliver) { deliver(); }));
}

}  // namespace

int coreCount() {
    return tbb::info::default_concurrency();
}

int threadCount() {
    return tbb::this_task_arena::max_concurrency();
}

void endThreads() {
    tbb::task_scheduler_handle scheduler{tbb::attach()};
    tbb::finalize(scheduler, std::nothrow);
}

void withThreads(int threads, const std::function<void()>& work) {
    const tbb::global_control most(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute(work);
}

void withThreadsThatFit(std::size_t bytes, std::size_t bytesEach, const std::function<void()>& work) {
    const std::size_t threads = std::clamp<std::size_t>(bytes / bytesEach, 1, threadCount());
    tbb::task_arena(static_cast<int>(threads)).execute(work);
}

void forEachInOrder(int count, const IndexedWork& work) {
    runPipeline(kMostWaiting, [count](int index) { return index == count; }, work);
}

void forEachIndex(int count, const std::function<void(int)>& work) {
    tbb::parallel_for(0, count, work, tbb::simple_partitioner());
}

void forEachUntil(const std::stop_token& stop, const IndexedWork& work) {
    runPipeline(
        4 * static_cast<std::size_t>(threadCount()), [&](int /*index*/) { return stop.stop_requested(); },
        work);
}

ModelRuns playtestInParallel(const Level& level, const PlaytestPlan& plan, std::int64_t runs,
                             const std::function<void()>& alongside) {
    const int threads = threadCount();
    const std::int64_t part = runs / (threads * kPartsPerThread) + 1;
    std::atomic<std::int64_t> next = 0;
    std::mutex guard;
    const ByGrade<double> shares = plan.skills.shares();
    ModelRuns all;
    const auto playParts = [&](int thread) {
        if (thread == 0 && alongside) alongside();
        const std::unique_ptr<Playtester> tester = playtesterFor(level, plan);
        ModelRuns own;
        for (std::int64_t first = next.fetch_add(part); first < runs; first = next.fetch_add(part)) {
            for (std::int64_t run = first; run < std::min(first + part, runs); ++run)
                own.add(*tester, run, gradeOfRun(shares, run));
        }
        const std::scoped_lock lock(guard);
        all.merge(own);
    };
    // Isolated, or a waiting thread would start another level on this one's clock.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(0, threads, playParts, tbb::simple_partitioner()); });
    return all;
}

}  // namespace sw

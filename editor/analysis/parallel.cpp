#include "analysis/parallel.h"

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

}  // namespace

int coreCount() {
    return tbb::info::default_concurrency();
}

void withThreads(int threads, const std::function<void()>& work) {
    const tbb::global_control most(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute(work);
}

void forEachInOrder(int count, const std::function<std::function<void()>(int)>& work) {
    using Delivery = std::function<void()>;
    int next = 0;
    const auto take = [&](tbb::flow_control& flow) {
        if (next == count) flow.stop();
        return next < count ? next++ : 0;
    };
    tbb::parallel_pipeline(kMostWaiting,
                           tbb::make_filter<void, int>(tbb::filter_mode::serial_in_order, take) &
                               tbb::make_filter<int, Delivery>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Delivery, void>(tbb::filter_mode::serial_in_order,
                                                                [](const Delivery& deliver) { deliver(); }));
}

Tally playtestInParallel(const Level& level, const PlaytestPlan& plan, std::int64_t runs,
                         const std::function<void()>& alongside) {
    const int threads = tbb::this_task_arena::max_concurrency();
    const std::int64_t part = runs / (threads * kPartsPerThread) + 1;
    std::atomic<std::int64_t> next = 0;
    std::mutex guard;
    Tally total;
    const auto playParts = [&](int thread) {
        if (thread == 0 && alongside) alongside();
        const std::unique_ptr<Playtester> tester = Playtester::of(level, plan);
        Tally own;
        for (std::int64_t first = next.fetch_add(part); first < runs; first = next.fetch_add(part)) {
            tester->play(first, std::min(first + part, runs), own);
        }
        const std::scoped_lock lock(guard);
        total.merge(own);
    };
    // Isolated, or a waiting thread would start another level on this one's clock.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(0, threads, playParts, tbb::simple_partitioner()); });
    return total;
}

}  // namespace sw

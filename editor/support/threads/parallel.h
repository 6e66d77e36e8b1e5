#pragma once

#include <functional>

#include "analysis/audience.h"

namespace sw {

int coreCount();

/// Runs `work` with this many threads in all for the functions below.
void withThreads(int threads, const std::function<void()>& work);

int threadCount();

/// Waits until the idle threads are gone. They start again when there is work.
void endThreads();

/// Runs `work` with as many of those threads as can have `bytesEach` out of `bytes`, and with one at least.
void withThreadsThatFit(std::size_t bytes, std::size_t bytesEach, const std::function<void()>& work);

using IndexedWork = std::function<std::function<void()>(int)>;
/// Calls `work(index)` in parallel, and the functions that it returns one at a time, in order.
void forEachInOrder(int count, const IndexedWork& work);
/// Calls `work(index)` in parallel.
void forEachIndex(int count, const std::function<void(int)>& work);
/// The same without a count. It works only a little ahead.
void forEachUntil(const std::stop_token& stop, const IndexedWork& work);

/// The same games as `playtest`, from all threads. `alongside` is done by one of them meanwhile.
ModelRuns playtestInParallel(const Level& level, const PlaytestPlan& plan, std::int64_t runs,
                             const std::function<void()>& alongside = {});

}  // namespace sw

#pragma once

#include <functional>

#include "playtest/playtester.h"

namespace sw {

int coreCount();

/// Runs `work` with this many threads in all for the functions below.
void withThreads(int threads, const std::function<void()>& work);

/// Calls `work(index)` in parallel, and the functions that it returns one at a time, in order.
void forEachInOrder(int count, const std::function<std::function<void()>(int)>& work);

/// The same tally as `playtest`, from all threads. `alongside` is done by one of them meanwhile.
Tally playtestInParallel(const Level& level, const PlaytestPlan& plan, std::int64_t runs,
                         const std::function<void()>& alongside = {});

}  // namespace sw

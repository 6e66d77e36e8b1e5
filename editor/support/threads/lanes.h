#pragma once

#include <cstddef>
#include <functional>

namespace sw {

/// Each lane has threads and a share of memory of its own, so urgent work never queues behind the rest.
enum class Lane {
    Interactive,  ///< the designer is waiting for it
    Visible,      ///< it fills a view
    Batch,        ///< it gives way to the others, and to other programs
};

/// How many jobs may share out work on a whole pack.
int batchWorkers();
/// The most jobs that run at once.
int threadsOf(Lane lane);

std::size_t machineMemory();
/// In bytes. With every thread busy, the jobs together get half of the machine's memory at most. The shares
/// are fixed, so that no answer depends on what else is running.
std::size_t memoryForAJob(Lane lane, std::size_t machineBytes = machineMemory());

/// `work` must not throw.
void runIn(Lane lane, std::function<void()> work);

/// Call before the program ends, once every slot is gone.
void waitForJobs();

}  // namespace sw

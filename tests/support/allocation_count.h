#pragma once

#include <cstdint>

namespace sw::test {

/// Heap allocations on this thread so far, by malloc as well as by new.
std::int64_t allocationsSoFar();

}  // namespace sw::test

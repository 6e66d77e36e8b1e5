#pragma once

#include <cstdint>

namespace sw::test {

/// Calls of operator new on this thread so far. The core allocates in no other way.
std::int64_t allocationsSoFar();

}  // namespace sw::test

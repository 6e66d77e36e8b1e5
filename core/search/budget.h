#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stop_token>
#include <string_view>

namespace sw {

/// What stopped a search before it was done.
enum class Limit { None, Time, Memory, Effort, Cancelled };

/// "time", "memory", "effort" or "cancelled"; empty for none.
std::string_view nameOf(Limit limit);

struct Budget {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    std::size_t memoryBytes = std::size_t{2} << 30;
    /// Positions that a solver may expand. Unlike time, it gives the same result on every machine.
    std::uint64_t effort = std::numeric_limits<std::uint64_t>::max();
    std::stop_token stop;

    /// The same budget, ending this long from now at the latest.
    Budget within(double seconds) const;
    /// The same budget with one of `parts` equal shares of the time that is left.
    Budget share(int parts) const;
    Limit exceededBy(std::size_t bytes = 0, std::uint64_t expanded = 0) const;
};

}  // namespace sw

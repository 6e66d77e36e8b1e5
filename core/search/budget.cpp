#include "search/budget.h"

namespace sw {

std::string_view nameOf(Limit limit) {
    switch (limit) {
        case Limit::Time: return "time";
        case Limit::Memory: return "memory";
        case Limit::Effort: return "effort";
        case Limit::Cancelled: return "cancelled";
        case Limit::None: break;
    }
    return "";
}

Budget Budget::within(double seconds) const {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> wanted(seconds);
    Budget shorter = *this;
    if (wanted < deadline - now) shorter.deadline = now + std::chrono::duration_cast<Clock::duration>(wanted);
    return shorter;
}

Budget Budget::share(int parts) const {
    return within(std::chrono::duration<double>(deadline - Clock::now()).count() / parts);
}

Limit Budget::exceededBy(std::size_t bytes, std::uint64_t expanded) const {
    if (stop.stop_requested()) return Limit::Cancelled;
    if (bytes > memoryBytes) return Limit::Memory;
    if (expanded > effort) return Limit::Effort;
    return Clock::now() >= deadline ? Limit::Time : Limit::None;
}

}  // namespace sw

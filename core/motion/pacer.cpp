#include "motion/pacer.h"

#include <algorithm>
#include <cmath>

namespace sw::motion {

double FramePacer::schedule(double now) {
    const double period = 1.0 / rateAt(now);
    // A frame out of turn, for a touch, starts a new grid.
    if (due_ > now + period / 2) due_ = now;
    due_ += period * (1 + std::floor(std::max(0.0, now - due_) / period));
    return due_;
}

void FrameLog::add(Entry entry) {
    entries_[count_++ % kLength] = entry;
    dropped_ += std::max(0, static_cast<int>(std::lround(entry.seconds / entry.budget)) - 1);
}

}  // namespace sw::motion

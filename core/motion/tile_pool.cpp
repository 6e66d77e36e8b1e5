#include "motion/tile_pool.h"

#include <algorithm>

namespace sw::motion {

int TilePool::inUse() const {
    return static_cast<int>(std::ranges::count_if(slots_, &TilePose::isShown));
}

int TilePool::inFlight() const {
    return static_cast<int>(
        std::ranges::count_if(slots_, [](const TilePose& pose) { return pose.isShown() && pose.pile < 0; }));
}

int SlotRing::take() {
    if (free_ == 0) {
        isTaken_.push_back(true);
        return size() - 1;
    }
    while (isTaken_[next_]) next_ = (next_ + 1) % size();
    isTaken_[next_] = true;
    --free_;
    return next_;
}

void SlotRing::release(int slot) {
    isTaken_[slot] = false;
    ++free_;
}

}  // namespace sw::motion

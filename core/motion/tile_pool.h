#pragma once

#include <span>
#include <vector>

#include "motion/stage.h"

namespace sw::motion {

struct TilePose {
    Vec3 at;
    /// None for an item that is face down.
    ColorId color = kNoColor;
    /// Where it rests; -1 in flight.
    int pile = -1;
    int place = 0;
    /// The direction that it faces about the vertical, and its turn end over end that way, in radians.
    float heading = 0;
    float flip = 0;
    /// 0 for a slot that is not in use.
    float scale = 0;
    /// From 0 to 1 while it is being cleared.
    float leaving = 0;
    /// How high it is on its arc, from 0 to 1, and how far that goes along x.
    float lift = 0;
    float course = 0;

    bool isShown() const { return scale > 0; }
};

/// The tiles of one frame. Its slots are made once; a board that holds more gets more, so that every tile
/// shows.
class TilePool {
public:
    static constexpr int kDefaultCapacity = 256;

    explicit TilePool(int capacity = kDefaultCapacity) { slots_.reserve(capacity); }

    std::span<TilePose> fill(std::span<const TilePose> poses) {
        slots_.assign(poses.begin(), poses.end());
        return slots_;
    }

    std::span<const TilePose> poses() const { return slots_; }
    int inUse() const;
    int inFlight() const;

private:
    std::vector<TilePose> slots_;
};

/// Hands a pool's slots out in a ring: the next free one after the last, and a new one only if none is free.
class SlotRing {
public:
    int take();
    void release(int slot);
    /// The most that have been in use at once.
    int size() const { return static_cast<int>(isTaken_.size()); }

private:
    std::vector<bool> isTaken_;
    int free_ = 0;
    int next_ = 0;
};

}  // namespace sw::motion

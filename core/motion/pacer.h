#pragma once

#include <array>
#include <cstdint>

namespace sw::motion {

/// Says when frames are due. All times are in seconds on one clock.
class FramePacer {
public:
    static constexpr int kIdleRate = 30;
    static constexpr double kStillness = 1.8;

    explicit FramePacer(int deviceRate) : deviceRate_(deviceRate) {}

    /// For touch or motion.
    void wake(double now) { wokenAt_ = now; }
    int rateAt(double now) const { return now - wokenAt_ < kStillness ? deviceRate_ : kIdleRate; }

    /// Call for each frame. Frames keep to a grid, as on a display: one that is late gives up the slots that
    /// it missed. Returns when the next is due.
    double schedule(double now);

private:
    int deviceRate_;
    double wokenAt_ = -kStillness;
    double due_ = 0;
};

/// The times between the latest frames.
class FrameLog {
public:
    static constexpr int kLength = 120;

    struct Entry {
        float seconds = 0;
        /// The pace's period at the time.
        float budget = 0;
    };

    void add(Entry entry);
    /// Counting from the oldest.
    Entry operator[](int index) const { return entries_[(count_ + index) % kLength]; }
    /// Slots that went by without a frame.
    int dropped() const { return dropped_; }

private:
    std::array<Entry, kLength> entries_{};
    std::uint64_t count_ = 0;
    int dropped_ = 0;
};

}  // namespace sw::motion

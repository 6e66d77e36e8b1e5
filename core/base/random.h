#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace sw {

/// SplitMix64. Stored seeds and solutions depend on every bit of it, so it must never change.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// A number from 0 to `count - 1`, from exactly one draw.
    int below(int count) {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    /// At least 0, and below 1.
    double share() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

/// The seed of the `index`th of many independent runs, whichever thread takes it.
inline std::uint64_t seedForRun(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(seed).next() ^ index).next();
}

}  // namespace sw

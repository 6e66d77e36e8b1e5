#pragma once

#include <array>
#include <cmath>

namespace sw {

/// In seconds.
struct Timings {
    float placing = 0.34F;
    float flight = 0.30F;
    float betweenTiles = 0.032F;
    float clearing = 0.26F;
    float betweenSteps = 0.06F;

    friend bool operator==(const Timings&, const Timings&) = default;
};

struct TimingSetting {
    const char* key;
    const char* label;
    float Timings::* seconds;
    int leastMilliseconds;
    int mostMilliseconds;

    int millisecondsIn(const Timings& timings) const {
        return static_cast<int>(std::lround(1000 * timings.*seconds));
    }
    void set(Timings& timings, int milliseconds) const {
        timings.*seconds = static_cast<float>(milliseconds) / 1000;
    }
};

inline constexpr std::array<TimingSetting, 5> kTimingSettings{{
    {"placing", "Placing a stack", &Timings::placing, 50, 1000},
    {"flight", "A tile's flight", &Timings::flight, 50, 1000},
    {"betweenTiles", "Between tiles", &Timings::betweenTiles, 0, 200},
    {"clearing", "Clearing", &Timings::clearing, 50, 1000},
    {"betweenSteps", "Between steps", &Timings::betweenSteps, 0, 500},
}};

enum class Skin { Balls, Birds, Water, Nuts };
inline constexpr std::array<const char*, 4> kSkinTitles{"Balls in tubes", "Birds on branches",
                                                        "Water in bottles", "Nuts on bolts"};

/// The part of a theme that says what stands in the 3D scene, and how it moves.
struct Feel {
    Timings timings;
    Skin skin = Skin::Balls;

    friend bool operator==(const Feel&, const Feel&) = default;
};

}  // namespace sw

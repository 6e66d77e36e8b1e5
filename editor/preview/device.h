#pragma once

#include <array>

#include <QSize>
#include <QString>

#include "motion/tile_pool.h"

namespace sw {

struct Device {
    static constexpr int kLeastDp = 200;
    static constexpr int kMostDp = 2000;
    static constexpr int kMostDensity = 4;
    static constexpr int kMostPooled = 10'000;
    static constexpr std::array kFrameRates{30, 60, 90, 120};

    /// In dp.
    QSize screen{393, 851};
    /// Pixels to a dp.
    double density = 2.75;
    int frameRate = 60;
    int tilePool = motion::TilePool::kDefaultCapacity;
    int particles = 192;

    QSize pixels() const { return screen * density; }
};

struct DeviceProfile {
    const char* name;
    Device device;
};

/// The first is a mid phone in the shape of the panel, and the last stands for the user's own.
inline constexpr std::array<DeviceProfile, 6> kDeviceProfiles{{
    {"Fit the panel", {}},
    {"Budget phone", {{360, 800}, 2, 30, 256, 64}},
    {"Mid phone", {}},
    {"Flagship", {{412, 915}, 3.5, 120, 512, 384}},
    {"Tablet", {{800, 1280}, 2, 90, 512, 256}},
    {"Custom", {}},
}};

/// What the user has chosen for the preview.
struct PreviewOptions {
    int profile = 0;
    Device custom;
    bool hasSound = true;
    bool isPentatonic = false;
    bool isLit = true;
    bool showsMeter = false;
    bool showsZones = false;

    bool fitsPanel() const { return profile == 0; }
    bool isCustom() const { return profile + 1 == std::ssize(kDeviceProfiles); }
    const Device& device() const { return isCustom() ? custom : kDeviceProfiles[profile].device; }
};

}  // namespace sw

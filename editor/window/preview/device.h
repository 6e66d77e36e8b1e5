#pragma once

#include <array>

#include <QRect>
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
    /// In dp: what the system keeps for itself at the top and the bottom, and the camera's hole, from the
    /// middle of the top.
    int safeTop = 0;
    int safeBottom = 0;
    QRect cutout;
    /// Shadows and flashes.
    bool hasEffects = true;

    /// For a recording that asks for its own.
    QSize exactPixels;

    QSize pixels() const { return exactPixels.isValid() ? exactPixels : screen * density; }
};

struct DeviceProfile {
    const char* name;
    Device device;
};

inline constexpr QRect kPunchHole{-11, 9, 22, 22};
inline constexpr QRect kIsland{-63, 11, 126, 37};

/// Preferences store the index. The first is a mid phone in the shape of the panel.
inline constexpr std::array<DeviceProfile, 12> kDeviceProfiles{{
    {QT_TRANSLATE_NOOP("QObject", "Fit the panel"), {}},
    {QT_TRANSLATE_NOOP("QObject", "Budget phone"), {{360, 800}, 2, 30, 256, 64, 32, 16, kPunchHole, false}},
    {QT_TRANSLATE_NOOP("QObject", "Mid phone"), {{393, 851}, 2.75, 60, 256, 192, 40, 24, kPunchHole}},
    {QT_TRANSLATE_NOOP("QObject", "Flagship"), {{412, 915}, 3.5, 120, 512, 384, 44, 24, kPunchHole}},
    {QT_TRANSLATE_NOOP("QObject", "Tablet"), {{800, 1280}, 2, 90, 512, 256, 24, 24}},
    {QT_TRANSLATE_NOOP("QObject", "Custom"), {}},
    {"iPhone SE", {{375, 667}, 2, 60, 256, 192, 20}},
    {"iPhone 16", {{393, 852}, 3, 60, 512, 384, 59, 34, kIsland}},
    {"iPhone 16 Pro Max (App Store 6.9″)", {{440, 956}, 3, 120, 512, 384, 62, 34, kIsland}},
    {"iPad Pro (App Store 13″)", {{1032, 1376}, 2, 120, 512, 384, 24, 20}},
    {QT_TRANSLATE_NOOP("QObject", "App Store video"), {{443, 960}, 2, 30, 512, 384, 48, 24}},
    {QT_TRANSLATE_NOOP("QObject", "Google Play picture"), {{360, 640}, 3, 30, 512, 384}},
}};
inline constexpr int kCustomProfile = 5;

/// What the user has chosen for the preview.
struct PreviewOptions {
    int profile = 0;
    Device custom;
    bool hasSound = true;
    bool isPentatonic = false;
    bool isLit = true;
    bool showsMeter = false;
    bool showsZones = false;
    bool showsSymbols = false;

    bool fitsPanel() const { return profile == 0; }
    bool isCustom() const { return profile == kCustomProfile; }
    const Device& device() const { return isCustom() ? custom : kDeviceProfiles[profile].device; }
};

}  // namespace sw

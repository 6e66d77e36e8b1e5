#include "theme/vision.h"

#include <algorithm>

namespace sw {

namespace {

// Machado, Oliveira and Fernandes (2009), at full severity.
constexpr Matrix kProtan{
    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}};
constexpr Matrix kDeutan{
    {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}};
// Brettel, Viénot and Mollon (1997), with DaltonLens's figures for sRGB.
constexpr VisionModel kTritan{
    {{{1.01277, 0.13548, -0.14826}, {-0.01243, 0.86812, 0.14431}, {0.07589, 0.80500, 0.11911}}},
    {{{0.93678, 0.18979, -0.12657}, {0.06154, 0.81526, 0.12320}, {-0.37562, 1.12767, 0.24796}}},
    {0.03901, -0.02788, -0.01113}};
constexpr Linear kLuminance{0.2126, 0.7152, 0.0722};
/// Both are shares of the screen's brightest white; docs/themes.md gives the reasons.
constexpr double kDimBrightness = 0.35;
constexpr double kGlare = 0.05;

constexpr Matrix scaling(double factor) {
    return {{{factor, 0, 0}, {0, factor, 0}, {0, 0, factor}}};
}

}  // namespace

const VisionModel& modelOf(Vision vision) {
    static constexpr std::array<VisionModel, kVisions.size()> kModels{
        {{scaling(1)},
         {kProtan},
         {kDeutan},
         kTritan,
         {.first = scaling(kDimBrightness), .glare = kGlare},
         {{kLuminance, kLuminance, kLuminance}}}};
    return kModels.at(static_cast<std::size_t>(vision));
}

Linear simulate(Rgb color, Vision vision) {
    const VisionModel& model = modelOf(vision);
    const Linear light = toLinear(color);
    Linear seen = transformed(transformed({model.side}, light)[0] >= 0 ? model.first : model.second, light);
    for (double& channel : seen) channel = std::clamp(channel + model.glare, 0.0, 1.0);
    return seen;
}

}  // namespace sw

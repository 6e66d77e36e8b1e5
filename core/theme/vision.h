#pragma once

#include "theme/oklab.h"

namespace sw {

enum class Vision { Normal, Protan, Deutan, Tritan, Dim, Gray };
inline constexpr std::array kVisions{Vision::Normal, Vision::Protan, Vision::Deutan,
                                     Vision::Tritan, Vision::Dim,    Vision::Gray};

constexpr std::string_view nameOf(Vision vision) {
    return std::array{
        "normal", "protan", "deutan", "tritan", "dim", "gray"}[static_cast<std::size_t>(vision)];
}

/// What becomes of linear light: `first` applies where its product with `side` is not negative, `second`
/// elsewhere, and then `glare` is added. The 3D scene's shader gets the same figures.
struct VisionModel {
    Matrix first;
    Matrix second;
    Linear side{};
    double glare = 0;
};

const VisionModel& modelOf(Vision vision);

/// Clipped to the gamut.
Linear simulate(Rgb color, Vision vision);

}  // namespace sw

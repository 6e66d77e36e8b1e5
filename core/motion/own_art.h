#pragma once

#include <array>
#include <cstdint>

#include "base/palette.h"
#include "theme/mark_kinds.h"

namespace sw::motion {

/// What the artist has replaced, as far as placing it depends on that. A shared page gets it as its bytes.
struct OwnArt {
    enum class Form : std::int32_t { BuiltIn, Model, Image };

    Form of(MarkKind kind) const { return marks.at(static_cast<std::size_t>(kind)); }
    bool has(MarkKind kind) const { return of(kind) != Form::BuiltIn; }
    bool hasModelFor(ColorId color) const {
        return color != kNoColor && (colorsWithModels >> color & 1) != 0;
    }

    std::array<Form, kMarkKinds.size()> marks{};
    Form piece = Form::BuiltIn;
    /// Bit N is for the level's color N.
    std::uint32_t colorsWithModels = 0;
    Form shelf = Form::BuiltIn;
    /// A shelf image's height over its width.
    float shelfShape = 0;
    /// The radius of a bottle's mouth, over that of its body.
    float mouth = 0.46F;
};

}  // namespace sw::motion

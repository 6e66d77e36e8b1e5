#pragma once

#include "base/edit_error.h"

namespace sw {

/// Turns the clipboard's colors into the level's.
struct ColorTranslation {
    LevelInfo& info;
    const Palette& palette;

    ColorId operator()(ColorId color) const {
        return color == kNoColor ? color : colorNamed(info, palette.name(color));
    }
    Stack operator()(Stack stack) const {
        for (ColorId& color : stack) color = (*this)(color);
        return stack;
    }
};

}  // namespace sw

#include "level/attempt.h"

#include <fmt/format.h>

#include "theme/theme.h"

namespace sw {

Palette generatedPalette(int colors) {
    const std::vector<ThemeColor>& named = defaultTheme().colors;
    Palette palette;
    for (int color = 0; color < colors; ++color)
        palette.intern(color < std::ssize(named) ? named[color].name : fmt::format("color{}", color + 1));
    return palette;
}

}  // namespace sw

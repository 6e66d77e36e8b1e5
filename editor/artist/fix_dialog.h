#pragma once

#include "artist/theme_bench.h"

class QWidget;

namespace sw {

/// Shows the proposed shifts, before and after under each vision, and applies them as one undo step.
void askToFix(QWidget& parent, ThemeBench& bench);

}  // namespace sw

#pragma once

#include "window/theme/theme_context.h"

class QWidget;

namespace sw {

/// Shows the proposed shifts, before and after under each vision, and applies them as one undo step.
void askToFix(QWidget& parent, ThemeContext& context);

}  // namespace sw

#pragma once

#include "producer/review_context.h"

class QWidget;

namespace sw {

/// Each shows its result before it is applied, as one undo step.
void askForTarget(QWidget& parent, ReviewContext& context);
void askToReorder(QWidget& parent, ReviewContext& context);
void askToFillGaps(QWidget& parent, ReviewContext& context);

}  // namespace sw

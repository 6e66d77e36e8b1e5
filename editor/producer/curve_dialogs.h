#pragma once

#include "producer/review_bench.h"

class QWidget;

namespace sw {

/// Each shows its result before it is applied, as one undo step.
void askForTarget(QWidget& parent, ReviewBench& bench);
void askToReorder(QWidget& parent, ReviewBench& bench);
void askToFillGaps(QWidget& parent, ReviewBench& bench);

}  // namespace sw
